package lockstep.emulator.campaign;

import java.util.List;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.match.Setup;
import lockstep.emulator.replay.Replay;
import org.jspecify.annotations.Nullable;

/**
 * How one match is to go: first its scripts and fixed inputs, then a stretch of free play.
 *
 * @param leadTurns the least that the first part lasts
 * @param freeTurns how long the second part lasts
 * @param fuzzed whether the fuzzer gives inputs during it
 * @param replayName the file that it was saved in, if it was
 */
public record MatchPlan(
    Setup setup,
    List<TimedInput> inputs,
    int leadTurns,
    int freeTurns,
    boolean fuzzed,
    @Nullable String replayName) {
  /** The map may have changed since a replay was saved, and take longer to show the effect. */
  public static final int REPLAY_GRACE_TURNS = 400;

  public static MatchPlan of(Replay replay, String name) {
    return new MatchPlan(
        replay.setup(), replay.inputs(), replay.lastTurn(), REPLAY_GRACE_TURNS, false, name);
  }
}
