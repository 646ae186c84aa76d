package lockstep.cli.gate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lockstep.cli.file.TextFile;

/** Spells a source file one way, however the map was named on the command line. */
final class SourceNames {
  /** A map's own name often holds its version, so a file inside one goes by its inner name. */
  private static final Pattern UP_TO_MAP = Pattern.compile("(?is).*\\.w3[xm]/");

  private SourceNames() {}

  static Path workingFolder() {
    return Path.of("").toAbsolutePath();
  }

  /** The name in a key: relative to the working folder. */
  static String canonical(String name) {
    Matcher map = UP_TO_MAP.matcher(name);
    return map.lookingAt()
        ? name.substring(map.end())
        : rebased(name, workingFolder(), workingFolder());
  }

  /** The name as seen from another folder. One that is no file on disk stays as it is. */
  static String rebased(String name, Path from, Path to) {
    try {
      Path file = from.resolve(name).normalize();
      return Files.isRegularFile(file) ? TextFile.name(to.relativize(file)) : name;
    } catch (IllegalArgumentException noPathOrAnotherDrive) {
      return name;
    }
  }
}
