package lockstep.emulator.search.plan;

import static lockstep.emulator.map.objects.ObjectKind.UNIT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import lockstep.emulator.Lockstep;
import lockstep.emulator.Maps;
import lockstep.emulator.Options;
import lockstep.emulator.core.state.Rawcode;
import lockstep.emulator.game.world.unit.DataMap;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The default run plays a game as players would, and says how far it got. */
class PlayedGameTest {
  private static final Options OPTIONS =
      Options.defaults().toBuilder().maxAssumptions(0).effort(0.1).build();

  /** A vote chooses the mode, and each wave comes ten seconds after the last has died. */
  private static final String WAVES =
      """
      local wave, alive, last = 0, 0, 0
      local function spawn()
        wave, alive = wave + 1, 5
        for _ = 1, alive do CreateUnit(Player(11), FourCC("ugho"), 0, 0, 0) end
      end
      local function win()
        for slot = 0, 2 do RemovePlayer(Player(slot), PLAYER_GAME_RESULT_VICTORY) end
      end
      local function waves(onWave)
        local deaths = CreateTrigger()
        TriggerRegisterPlayerUnitEvent(deaths, Player(11), EVENT_PLAYER_UNIT_DEATH, nil)
        TriggerAddAction(deaths, function()
          alive = alive - 1
          if alive == 0 and not onWave(wave) then TimerStart(CreateTimer(), 10, false, spawn) end
        end)
        spawn()
      end
      local function menu(modes)
        local dialog = DialogCreate()
        for index, start in ipairs(modes) do
          local click = CreateTrigger()
          TriggerRegisterDialogButtonEvent(click, DialogAddButton(dialog, "Mode " .. index, 0))
          TriggerAddAction(click, start)
        end
        DialogDisplay(Player(0), dialog, true)
      end
      """;

  @Test
  void theGameIsTheModeThatIsOnAndIsPlayedToVictory() {
    Report report =
        Maps.open(
                WAVES
                    + """
                    function main()
                      menu({function() end, function() end, function()
                        waves(function(number) if number == 30 then win() return true end end)
                      end})
                    end
                    """,
                OPTIONS)
            .fuzz();
    Effort.Game game = report.effort().game();
    assertThat(game.ending()).isEqualTo(Effort.Ending.VICTORY);
    assertThat(game.kills()).isGreaterThanOrEqualTo(149);
    assertThat(game.lastNewSeconds()).isBetween(290.0, game.seconds());
  }

  @Test
  void eachModeGetsAGame() {
    assertThat(
            errorsOf(
                WAVES
                    + """
                    function main()
                      menu({
                        function() waves(function(number) if number == 8 then error("classic") end end) end,
                        function() waves(function(number) if number == 9 then error("blitz") end end) end,
                      })
                    end
                    """))
        .containsExactlyInAnyOrder("classic", "blitz");
  }

  @Test
  void eachItemOfAPopupGetsAGame(@TempDir Path root) {
    DataMap map = new DataMap(root);
    map.folder().write("map/ui.toc", "ui.fdf\n");
    map.folder()
        .write(
            "map/ui.fdf",
            "Frame \"POPUPMENU\" \"Mode\" { Frame \"MENU\" \"List\" {"
                + " MenuItem \"A\", -2,".repeat(3)
                + " } }");
    String script =
        WAVES
            + """
            function main()
              BlzLoadTOCFile("ui.toc")
              local menu, choice, mode = BlzCreateFrame("Mode", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), 0, 0), CreateTrigger(), 0
              BlzTriggerRegisterFrameEvent(choice, menu, FRAMEEVENT_POPUPMENU_ITEM_CHANGED)
              TriggerAddAction(choice, function() mode = R2I(BlzGetTriggerFrameValue()) end)
              local bosses = {
                [0] = function() error("first") end,
                function() error("second") end,
                function() error("third") end,
              }
              TimerStart(CreateTimer(), 10, false, function()
                BlzFrameSetVisible(menu, false)
                waves(function(number) if number == 4 then bosses[mode]() end end)
              end)
            end
            """;

    map.folder().write("map/war3map.lua", script);
    Report report = Lockstep.open(root.resolve("map"), OPTIONS).fuzz();

    assertThat(lastWordsOf(report)).containsExactlyInAnyOrder("first", "second", "third");
  }

  /**
   * A visit waits for two seconds, and the map's timers leave the budget time for few such waits.
   */
  @Test
  void aBusyMapHasSeveralStopsVisitedAtOnce() {
    String doors =
        IntStream.range(0, 24)
            .mapToObj(door -> "function() error('door%d') end,\n".formatted(door))
            .reduce("", String::concat);
    String script =
        "local opens = {\n"
            + doors
            + """
            }
            function main()
              local doors, order = {}, CreateTrigger()
              for index, open in ipairs(opens) do
                CreateUnit(Player(index % 3), FourCC("Hpal"), 0, 0, 0)
                doors[#doors + 1] = CreateUnit(Player(27), FourCC("n100") + index // 10 * 256 + index % 10, 300 * index, 3000, 0)
              end
              TimerStart(CreateTimer(), 0.025, true, function() for _ = 1, 60000 do end end)
              TriggerRegisterAnyUnitEventBJ(order, EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER)
              TriggerAddAction(order, function()
                local hero, door = GetTriggerUnit(), GetOrderTargetUnit()
                TriggerSleepAction(1.5)
                if door and GetUnitY(door) == 3000 and IsUnitInRange(hero, door, 50) then
                  (opens[GetUnitX(door) // 300] or DoNothing)()
                end
              end)
            end
            """;

    assertThat(lastWordsOf(Maps.open(script, OPTIONS.toBuilder().effort(0.4).build()).fuzz()))
        .hasSizeGreaterThan(16);
  }

  /**
   * Its timers take half of the game's claim, and trying its command in each round would take far
   * more.
   */
  @Test
  void theGameSparesItsInputsToLastForTwentyMinutes() {
    String script =
        """
        function main()
          TimerStart(CreateTimer(), 0.025, true, function() for _ = 1, 1200 do end end)
          for index = 1, 50 do
            local chat = CreateTrigger()
            TriggerRegisterPlayerChatEvent(chat, Player(0), "-" .. index, true)
            TriggerAddAction(chat, function() for _ = 1, 150000 do end end)
          end
        end
        """;

    assertThat(Maps.open(script, OPTIONS).fuzz().effort().game().seconds())
        .isGreaterThanOrEqualTo(1200);
  }

  @Test
  void aButtonThatCallsEachWaveIsPressedAgain() {
    assertThat(
            errorsOf(
                WAVES
                    + """
                    function main()
                      local deaths, call = CreateTrigger(), CreateTrigger()
                      TriggerRegisterPlayerUnitEvent(deaths, Player(11), EVENT_PLAYER_UNIT_DEATH, nil)
                      TriggerAddAction(deaths, function() alive = alive - 1 end)
                      TriggerRegisterPlayerChatEvent(call, Player(0), "-next", true)
                      local bosses = setmetatable({[25] = function() error("boss") end}, {__index = function() return spawn end})
                      TriggerAddAction(call, function() if alive == 0 then bosses[wave]() end end)
                    end
                    """))
        .containsExactly("boss");
  }

  @Test
  void everyTowerOfTheTechTreeAttacksAFoe(@TempDir Path root) {
    DataMap map = new DataMap(root);
    map.with(UNIT, "hpea:h000", "ubui", "h100,h200,h300", "uaen", 0);
    List<String> towers =
        IntStream.of(100, 200, 300)
            .flatMap(line -> IntStream.range(line, line + 4))
            .mapToObj(number -> "h" + number)
            .toList();
    for (String tower : towers) {
      int next = Integer.parseInt(tower.substring(1)) + 1;
      map.with(
          UNIT,
          "hgtw:" + tower,
          "uupt",
          next % 10 < 4 ? "h" + next : "",
          "ua1r",
          200,
          "uaen",
          1,
          "ugol",
          900);
    }
    String hooks =
        towers.stream()
            .map(
                tower ->
                    "[%d] = function() error('%s', 0) end,\n".formatted(Rawcode.of(tower), tower))
            .reduce("", String::concat);
    Report report =
        map.open(
                "local hooks = {\n"
                    + hooks
                    + """
                    }
                    function main()
                      CreateUnit(Player(0), FourCC("h000"), -3000, -3000, 0)
                      TimerStart(CreateTimer(), 2, true, function()
                        IssuePointOrder(CreateUnit(Player(11), FourCC("ugho"), 3000, 3000, 0), "move", 3000, -3000)
                      end)
                      local hits = CreateTrigger()
                      TriggerRegisterPlayerUnitEvent(hits, Player(11), EVENT_PLAYER_UNIT_ATTACKED, nil)
                      TriggerAddAction(hits, function() (hooks[GetUnitTypeId(GetAttacker())] or DoNothing)() end)
                    end
                    """,
                OPTIONS)
            .fuzz();
    assertThat(lastWordsOf(report)).containsExactlyInAnyOrderElementsOf(towers);
  }

  @Test
  void whatNoPlayerCanCauseDirectlyIsRaisedToo() {
    assertThat(
            errorsOf(
                """
                local function on(register, act) local t = CreateTrigger() register(t) TriggerAddAction(t, act) end
                function main()
                  CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
                  CreateUnit(Player(0), FourCC("nzep"), 0, 0, 0)
                  local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
                  UnitAddItemById(hero, FourCC("phea"))
                  on(function(t) TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_ALLIANCE_CHANGED) end,
                    function() error("ally") end)
                  on(function(t) TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_LOADED) end,
                    function() error("load") end)
                  on(function(t) TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_STACK_ITEM) end,
                    function() error("stack") end)
                  on(function(t) TriggerRegisterGameEvent(t, EVENT_GAME_SAVE) end,
                    function() error("save") end)
                end
                """))
        .containsExactlyInAnyOrder("ally", "load", "stack", "save");
  }

  @Test
  void someLobbiesAreFullUnlessTheClientsAreGiven() {
    String script =
        """
        function config() for slot = 0, 5 do SetPlayerController(Player(slot), MAP_CONTROL_USER) end end
        function main()
          for slot = 0, 5 do
            if GetPlayerSlotState(Player(slot)) ~= PLAYER_SLOT_STATE_PLAYING then return end
          end
          if GetLocalPlayer() == Player(5) then CreateTimer() end
        end
        """;
    assertThat(Maps.open(script, OPTIONS).fuzz().errors()).hasSize(1);
    assertThat(Maps.open(script, OPTIONS.toBuilder().clients(3).build()).fuzz().errors()).isEmpty();
  }

  @Test
  void aPartThatNeverRanSaysHowNearPlayCame() {
    Report report =
        Maps.open(
                WAVES
                    + """
                    function main()
                      waves(function(number)
                        if number >= 15 then
                          print("the boss")
                        end
                        return number == 9
                      end)
                    end
                    """,
                OPTIONS)
            .fuzz();
    assertThat(report.coverage().source().parts())
        .extracting(part -> part.guard().detail())
        .contains("the condition (it reached 9)");
  }

  @Test
  void whatAComputerStartsWithHasNoGuessedFood() {
    assertThat(
            errorsOf(
                """
                function main()
                  SetUnitInvulnerable(CreateUnit(Player(11), FourCC("nkob"), 0, 0, 0), true)
                  local fed = CreateTrigger()
                  TriggerRegisterPlayerStateEvent(fed, Player(11), PLAYER_STATE_RESOURCE_FOOD_USED, EQUAL, 0)
                  TriggerAddAction(fed, function() error("cleared") end)
                  TimerStart(CreateTimer(), 5, false, function() CreateUnit(Player(11), FourCC("ugho"), 0, 0, 0) end)
                end
                """))
        .containsExactly("cleared");
  }

  private static List<String> errorsOf(String script) {
    return lastWordsOf(Maps.open(script, OPTIONS).fuzz());
  }

  private static List<String> lastWordsOf(Report report) {
    return report.findings().stream()
        .filter(finding -> finding.rule() == Rule.SCRIPT_ERROR)
        .map(Finding::message)
        .map(message -> message.substring(message.lastIndexOf(' ') + 1))
        .toList();
  }
}
