package lockstep.cli.command;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import lockstep.cli.file.TextFile;
import lockstep.cli.settings.Setting;
import lockstep.cli.settings.Settings;
import lockstep.emulator.Lockstep;
import lockstep.emulator.Progress;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    description = "Play a saved match again, and report it.",
    footer = {
      "  lockstep replay .lockstep/replays/pairs-order-3f2a91c0.json --trace",
      "  lockstep replay .lockstep/replays/pairs-order-3f2a91c0.json Fixed.w3x"
    })
final class ReplayCommand extends PlayCommand {
  @Parameters(index = "0", paramLabel = "FILE", description = "A replay that a report names.")
  @SuppressWarnings("NullAway.Init")
  Path file;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "MAP",
      description = "Play this map in place of the one that the replay names.")
  @Nullable Path map;

  @Option(
      names = "--trace",
      description = "Show the clients' calls side by side around the effect.")
  boolean trace;

  ReplayCommand(Console console) {
    super(console, Setting.Scope.MAP);
  }

  @Override
  Publisher.Mode mode() {
    return trace ? Publisher.Mode.TRACE : Publisher.Mode.USUAL;
  }

  @Override
  Stream<Path> inputs() {
    return Stream.concat(Stream.of(file), Stream.ofNullable(map));
  }

  @Override
  Report play(Settings settings, Progress progress) {
    String replay = TextFile.read(file);
    String name = TextFile.name(file);
    Path played =
        Optional.ofNullable(map)
            .or(settings::map)
            .or(() -> ReplayedMap.of(file, replay))
            .orElseThrow(() -> new CannotJudge(name + " names no map; give one after it"));
    return Lockstep.open(played, settings.options()).replay(replay, name);
  }
}
