package lockstep.emulator.diagnosis;

import java.util.List;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.match.Delivery;
import lockstep.emulator.match.LiveFeed;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.RecordedFeed;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.Setup;
import lockstep.emulator.variation.Pins;

/**
 * A match that ended in a desync, with all that is needed to play it again.
 *
 * @param turn the first turn at whose end the clients disagreed
 * @param digestBefore what they agreed on until then
 * @param work what it costs to play again, in Lua steps
 * @param deliveries all that the clients got
 * @param inputs those of the deliveries that the fuzzer or a replay chose
 * @param scriptedInputs those that a script asked for
 */
public record Divergence(
    Program program,
    Setup setup,
    Restraints restraints,
    int turn,
    long digestBefore,
    long work,
    List<Delivery> deliveries,
    List<TimedInput> inputs,
    List<TimedInput> scriptedInputs) {
  /** The state of a match that has just ended a turn in a desync. */
  public static Divergence of(
      Program program, Setup setup, Restraints restraints, Match match, LiveFeed feed) {
    return new Divergence(
        program,
        setup,
        restraints,
        match.turn(),
        match.agreedDigest(),
        match.work(),
        List.copyOf(feed.deliveries()),
        List.copyOf(feed.inputs()),
        List.copyOf(feed.scriptedInputs()));
  }

  /** The same match, not yet started, with further pins. */
  Match rematch(Pins more) {
    return rematchUnder(restraints.with(more));
  }

  /** The same match, not yet started, with these restraints in place of its own. */
  Match rematchUnder(Restraints others) {
    return new Match(program, setup, others, new RecordedFeed(deliveries));
  }
}
