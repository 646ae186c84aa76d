package lockstep.cli.file;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Names files as a code host wants them: from the root of their repository. */
public final class Repository {
  private Repository() {}

  /** Outside a repository the working folder is the root. Any other name stays as it is. */
  public static String nameOf(String name) {
    try {
      Path given = Path.of(name);
      Path file = given.toAbsolutePath().normalize();
      // The script of a packed map is named as if the archive were its folder.
      if (!given.isAbsolute()
          && !Files.exists(file)
          && !Files.isRegularFile(file.resolveSibling(""))) {
        return name;
      }
      Path working = Path.of("").toAbsolutePath();
      return Stream.of(rootOf(working), rootOf(file), Optional.of(working))
          .flatMap(Optional::stream)
          .filter(file::startsWith)
          .findFirst()
          .map(root -> TextFile.name(root.relativize(file)))
          .orElse(name);
    } catch (InvalidPathException noPath) {
      return name;
    }
  }

  private static Optional<Path> rootOf(Path path) {
    return Stream.iterate(path, Objects::nonNull, Path::getParent)
        .filter(folder -> Files.exists(folder.resolve(".git")))
        .findFirst();
  }
}
