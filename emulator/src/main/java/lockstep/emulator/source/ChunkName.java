package lockstep.emulator.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lockstep.lua.code.Chunk;

/**
 * What a chunk is called in positions.
 *
 * @param generated whether a script made it up as it ran, so that no author can open it
 */
record ChunkName(String file, boolean generated) {
  /** How Lua shows a name with no {@code @} or {@code =}. Ceres passes {@code module NAME}. */
  private static final Pattern QUOTED =
      Pattern.compile("(?s)\\[string \"(module )?(.*?)(?:\\.\\.\\.)?\"]");

  /** {@code load} names a chunk by its own text unless it is given a name. */
  static ChunkName ofLoaded(Chunk chunk, SourceText text) {
    Matcher quoted = QUOTED.matcher(chunk.name());
    if (!quoted.matches()) {
      return new ChunkName(chunk.name(), chunk.name().equals("(load)"));
    }
    boolean nameless = quoted.group(1) == null && text.line(1).startsWith(quoted.group(2));
    return new ChunkName(nameless ? chunk.name() : quoted.group(2), nameless);
  }
}
