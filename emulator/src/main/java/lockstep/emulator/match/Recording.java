package lockstep.emulator.match;

import java.util.List;
import lockstep.emulator.input.TimedInput;

/**
 * What a match has played, with all that is needed to play it again.
 *
 * @param deliveries all that the clients got
 * @param inputs those of the deliveries that the fuzzer or a replay chose
 * @param scriptedInputs those that a script asked for
 */
public record Recording(
    Program program,
    Setup setup,
    Restraints restraints,
    List<Delivery> deliveries,
    List<TimedInput> inputs,
    List<TimedInput> scriptedInputs) {

  public static Recording of(Match match, LiveFeed feed) {
    return new Recording(
        match.program(),
        match.setup(),
        match.restraints(),
        List.copyOf(feed.deliveries()),
        List.copyOf(feed.inputs()),
        List.copyOf(feed.scriptedInputs()));
  }

  public Recording withSetup(Setup other) {
    return new Recording(program, other, restraints, deliveries, inputs, scriptedInputs);
  }

  /** The same match under other restraints, at some point before {@code turn}. */
  public Match rematch(Restraints others, int turn) {
    return new Match(program, setup, others, new RecordedFeed(deliveries));
  }

  /** The inputs that the fuzzer or a replay chose, up to and including a turn. */
  public List<TimedInput> inputsThrough(int turn) {
    return inputs.stream().takeWhile(timed -> timed.turn() <= turn).toList();
  }
}
