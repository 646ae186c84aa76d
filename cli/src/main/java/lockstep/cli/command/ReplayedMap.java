package lockstep.cli.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lockstep.cli.file.TextFile;
import lockstep.emulator.Lockstep;
import lockstep.emulator.report.CannotJudge;

/** Finds the map that a replay names, which it does as seen from the folder that it was made in. */
final class ReplayedMap {
  private ReplayedMap() {}

  /**
   * Looks from the working folder, and then from each folder that holds the replay. The start of a
   * path may belong to another machine, so ever shorter endings of it are tried too.
   */
  static Optional<Path> of(Path replay, String text) {
    String name = TextFile.name(replay);
    return Lockstep.mapOf(text, name)
        .map(
            map ->
                candidates(map, replay)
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

  private static Stream<Path> candidates(Path map, Path replay) {
    Path working = Path.of("").toAbsolutePath();
    List<Path> folders =
        Stream.iterate(
                replay.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
            .toList();
    return Stream.concat(
        Stream.of(map),
        endings(map)
            .flatMap(ending -> folders.stream().map(folder -> folder.resolve(ending).normalize()))
            .map(
                found ->
                    found.startsWith(working) && !found.equals(working)
                        ? working.relativize(found)
                        : found));
  }

  /** A path that stays inside its project has the same start everywhere. */
  private static Stream<Path> endings(Path map) {
    String first = map.getNameCount() == 0 ? "" : map.getName(0).toString();
    boolean isForeign = map.getRoot() != null || first.equals("..") || first.endsWith(":");
    int count = map.getNameCount();
    return IntStream.range(0, isForeign ? count : 1).mapToObj(from -> map.subpath(from, count));
  }
}
