package lockstep.cli.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import lockstep.cli.file.TextFile;
import lockstep.emulator.Lockstep;
import lockstep.emulator.report.CannotJudge;

/** Finds the map that a replay names, which it does as seen from the folder that it was made in. */
final class ReplayedMap {
  private ReplayedMap() {}

  /** Looks from the working folder, and then from each folder that holds the replay. */
  static Optional<Path> of(Path replay, String text) {
    String name = TextFile.name(replay);
    return Lockstep.mapOf(text, name)
        .map(
            map ->
                Stream.concat(
                        Stream.of(map),
                        Stream.iterate(replay, path -> path.getParent() != null, Path::getParent)
                            .map(path -> path.resolveSibling(map).normalize()))
                    .filter(Files::exists)
                    .findFirst()
                    .orElseThrow(
                        () ->
                            new CannotJudge(
                                "cannot find "
                                    + TextFile.name(map)
                                    + ", the map of "
                                    + name
                                    + "; give the map after the replay")));
  }
}
