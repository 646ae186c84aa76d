package lockstep.cli.command;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import lockstep.cli.settings.Setting;
import lockstep.cli.settings.Settings;
import lockstep.cli.text.Visible;
import lockstep.emulator.Lockstep;
import lockstep.emulator.Progress;
import lockstep.emulator.report.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = {
      "Print client 0's text during a single match, which gets no random input.",
      "Findings and errors go to standard error, unless --output names a file."
    },
    footer = {
      "  lockstep run war3map.lua --clients 1",
      "  lockstep run MyMap.w3x --scenario opening.lua --duration 5m"
    })
final class RunCommand extends PlayCommand {
  @Parameters(paramLabel = "MAP", description = MAP_HELP)
  @SuppressWarnings("NullAway.Init")
  Path map;

  RunCommand(Console console) {
    super(console, Setting.Scope.MATCH, Setting.Scope.LENGTH, Setting.Scope.MAP);
  }

  @Override
  Publisher.Mode mode() {
    return Publisher.Mode.ASIDE;
  }

  @Override
  Stream<Path> inputs() {
    return Stream.of(map);
  }

  @Override
  Report play(Settings settings, Progress progress) {
    return Lockstep.open(map, settings.options()).runBytes(this::print);
  }

  /** A pipe or a file gets the exact bytes, but a terminal would obey the escape codes in it. */
  private void print(byte[] line) {
    if (console.traits().outIsTerminal()) {
      console
          .out()
          .print(String.join("\n", Visible.lines(new String(line, StandardCharsets.UTF_8))) + "\n");
      console.out().flush();
    } else {
      console.rawOut().accept(line);
      console.rawOut().accept(new byte[] {'\n'});
    }
  }
}
