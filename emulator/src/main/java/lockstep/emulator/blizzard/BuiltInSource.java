package lockstep.emulator.blizzard;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Joins the Lua files of the built-in helpers into the text of one chunk. */
final class BuiltInSource {
  /** In the order of loading: the globals, which the others read as they load, come first. */
  private static final List<String> FAMILIES =
      List.of(
          "constants",
          "enumerations",
          "variables",
          "alliances",
          "boards",
          "camera",
          "campaigns",
          "cinematics",
          "daylight",
          "destructables",
          "effects",
          "elevators",
          "endings",
          "environment",
          "events",
          "fades",
          "fields",
          "game",
          "geometry",
          "groups",
          "heroes",
          "interface",
          "items",
          "math",
          "melee-exposure",
          "melee-rules",
          "melee-tournament",
          "melee-units",
          "melee-victory",
          "orders",
          "players",
          "quests",
          "setup",
          "shops",
          "sounds",
          "spawning",
          "storage",
          "texttags",
          "timers",
          "triggers",
          "units",
          "missing",
          "start");

  private BuiltInSource() {}

  static String text() {
    StringBuilder text = new StringBuilder(read("prelude"));
    for (String family : FAMILIES) {
      // A block keeps each family's locals to itself.
      text.append("do\n").append(read(family)).append("end\n");
    }
    return text.toString();
  }

  private static String read(String family) {
    return new String(packaged(family + ".lua"), StandardCharsets.UTF_8);
  }

  /** One of the files that come with this package. */
  static byte[] packaged(String file) {
    try (InputStream stream =
        Objects.requireNonNull(BuiltInSource.class.getResourceAsStream(file), file)) {
      return stream.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
