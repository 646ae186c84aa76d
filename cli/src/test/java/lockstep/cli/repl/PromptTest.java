package lockstep.cli.repl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import lockstep.cli.text.Palette;
import lockstep.emulator.Options;
import lockstep.emulator.repl.Session;
import lockstep.emulator.report.Limit;
import lockstep.emulator.report.Problem;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Types at a terminal with a line discipline, so that keys and signals arrive as a user's do. */
@Timeout(120)
class PromptTest {
  private static final String CTRL_C = "\003";
  private static final String CTRL_D = "\004";
  private static final String CTRL_U = "\025";
  private static final String UP = "\033OA";

  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private int seen;

  @TempDir Path folder;

  @Test
  void aUserEditsCompletesInterruptsAndLeaves() throws Exception {
    try (LineDisciplineTerminal terminal =
        new LineDisciplineTerminal("test", "xterm", screen, StandardCharsets.UTF_8)) {
      terminal.setSize(new Size(120, 40));
      CompletableFuture<Void> done =
          CompletableFuture.runAsync(
              () -> converse(terminal, null), job -> new Thread(job).start());
      await("Type Lua", "0:00.0> ");
      type(terminal, "local hero = {\r", "> ");
      type(terminal, "strength = 6 * 7, say = 'a\\tb!'}\r", "0:00.0> ");
      assertThat(screen.toString(StandardCharsets.UTF_8)).contains("\033[35mlocal");
      type(terminal, "hero.str\t, hero.say\r", "42, \"a\\tb!\"", "0:00.0> ");
      type(terminal, "SetUnitX(u, \t", "SetUnitX(unit whichUnit, real newX)");
      type(terminal, CTRL_U + "lobby.c\t", "chat(player, text)");
      type(terminal, CTRL_U + ":wai\t2\r", "0:02.0> ");
      type(terminal, UP + "\r", "0:04.0> ");
      type(
          terminal,
          "hero.strength = 0 print('sp' .. 'in') lobby.wait(1) while true do end\r",
          "spin");
      type(terminal, CTRL_C, "interrupted; the line is undone", "0:04.0> ");
      type(terminal, "hero.strength\r", "42", "0:04.0> ");
      type(
          terminal,
          "if GetLocalPlayer() == Player(1) then CreateTimer() end\r",
          "error[local-player]",
          "0:04.0 desync> ");
      type(terminal, CTRL_D);
      done.get(60, TimeUnit.SECONDS);
    }
    assertThat(folder.resolve("history")).content().contains(":wait 2");
  }

  @Test
  void tabCompletesABundlesModulesAndTheirExports() throws Exception {
    Path map =
        Files.writeString(
            folder.resolve("war3map.lua"),
            """
            local modules, cache = {}, {}
            local function require(name)
              cache[name] = cache[name] or (modules[name] or error("module '" .. name .. "' not found"))()
              return cache[name]
            end
            modules["game.waves"] = function() return { next = { size = 42, spawn = function(count) end } } end
            require("game.waves")
            function main() end
            """);
    try (LineDisciplineTerminal terminal =
        new LineDisciplineTerminal("test", "xterm", screen, StandardCharsets.UTF_8)) {
      terminal.setSize(new Size(120, 40));
      CompletableFuture<Void> done =
          CompletableFuture.runAsync(() -> converse(terminal, map), job -> new Thread(job).start());
      await("0:00.0> ");
      type(terminal, "requi\t('game.w\t').ne\t.si\t + 1\r", "43", "0:00.0> ");
      type(terminal, "require 'game.waves'.next.spawn(\t", "spawn(count)");
      type(terminal, CTRL_U + CTRL_D);
      done.get(60, TimeUnit.SECONDS);
    }
  }

  private void converse(LineDisciplineTerminal terminal, Path map) {
    Transcript.Stream out = new Transcript.Stream(terminal.writer(), Palette.COLOURED);
    Transcript transcript = new Transcript(out, out);
    Options options = Options.defaults().toBuilder().limit(Limit.STEPS, 0).build();
    Repl repl =
        new Repl(
            Session.open(map, options, transcript),
            transcript,
            new Repl.Origin(map, options, List.of(), folder),
            failure -> new Problem(failure.toString(), null));
    new Prompt(repl, terminal, folder.resolve("history"), true).run();
  }

  private void type(LineDisciplineTerminal terminal, String keys, String... expected)
      throws Exception {
    terminal.processInputBytes(keys.getBytes(StandardCharsets.UTF_8));
    await(expected);
  }

  /** Waits for each text to show after the one before. */
  private void await(String... texts) throws InterruptedException {
    for (String text : texts) {
      for (int tries = 0; shown().indexOf(text, seen) < 0 && tries < 3000; tries++) {
        Thread.sleep(10);
      }
      assertThat(shown().substring(seen)).contains(text);
      seen = shown().indexOf(text, seen) + text.length();
    }
  }

  private String shown() {
    return AttributedString.stripAnsi(screen.toString(StandardCharsets.UTF_8));
  }
}
