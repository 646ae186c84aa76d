package lockstep.emulator.fuzz;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import lockstep.emulator.coverage.Marks;
import lockstep.lua.code.Chunk;

/** Tells when a match reaches code that it had not reached before. */
final class Novelty {
  private final Marks live;
  private final Marks known;
  private final Map<Chunk, byte[]> seen = new HashMap<>();

  /** How new something is. */
  enum Gain {
    NONE,
    NEW_IN_MATCH,
    NEW_IN_RUN
  }

  /** {@code known} is what earlier matches reached. */
  Novelty(Marks live, Marks known) {
    this.live = live;
    this.known = known;
  }

  /** What was reached since the last call. */
  Gain poll() {
    Gain gain = Gain.NONE;
    for (Chunk chunk : live.chunks()) {
      byte[] now = live.of(chunk);
      byte[] before = seen.computeIfAbsent(chunk, key -> new byte[now.length]);
      for (int at = nextChange(now, before, 0); at >= 0; at = nextChange(now, before, at)) {
        before[at] = now[at];
        gain =
            gain == Gain.NEW_IN_RUN || !known.reached(chunk, at)
                ? Gain.NEW_IN_RUN
                : Gain.NEW_IN_MATCH;
      }
    }
    return gain;
  }

  private static int nextChange(byte[] now, byte[] before, int from) {
    int offset = Arrays.mismatch(now, from, now.length, before, from, before.length);
    return offset < 0 ? -1 : from + offset;
  }
}
