package lockstep.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import lockstep.cli.command.Console;
import lockstep.cli.command.LockstepCommand;
import lockstep.cli.file.TextFile;
import lockstep.cli.manual.RulePage;
import lockstep.cli.settings.ConfigFile;
import lockstep.emulator.report.Rule;

/**
 * Fuzzes a tiny map in the given scratch folder. The launchers run this once, to archive the
 * classes that it loads, so that later runs start sooner.
 */
public final class WarmUp {
  /** Gives the fuzzer the commonest kinds of events to raise, and runs what most maps do. */
  private static final String LISTENERS =
      """
      local desync = main
      function main()
        InitBlizzard()
        local trigger, seen = CreateTrigger(), SyncedMap.new()
        TriggerRegisterPlayerChatEvent(trigger, Player(0), "-go", false)
        TriggerRegisterAnyUnitEventBJ(trigger, EVENT_PLAYER_UNIT_DEATH)
        TriggerRegisterAnyUnitEventBJ(trigger, EVENT_PLAYER_UNIT_SPELL_EFFECT)
        TriggerAddAction(trigger, function()
          seen:set(GetEventPlayerChatString() .. GetSpellAbilityId(), GetUnitsInRectAll(GetWorldBounds()))
          for _ in pairs(seen) do TriggerSleepAction(1) end
        end)
        desync()
      end
      """;

  private WarmUp() {}

  public static void main(String[] arguments) {
    Path scratch = Path.of(arguments[0]);
    Path map = scratch.resolve("war3map.lua");
    TextFile.replace(map, RulePage.of(Rule.PAIRS_ORDER).example("Wrong") + "\n" + LISTENERS);
    TextFile.replace(scratch.resolve(ConfigFile.NAME), "map = '.'\nmatches = 4\n");
    PrintWriter silence = new PrintWriter(Writer.nullWriter());
    Console console = new Console(silence, silence, Console.Traits.NONE, scratch);
    LockstepCommand.execute(console, "check", "--report", "json=report.json");
    System.exit(0);
  }
}
