package lockstep.emulator.fuzz;

import java.util.ArrayList;
import java.util.List;
import lockstep.emulator.engine.Registration;
import lockstep.emulator.state.Constant;

/**
 * The registrations for one event that run the same functions, such as one trigger's for all
 * players. The fuzzer shares its effort among goals, so that a thousand registrations of one count
 * as one.
 */
final class Goal {
  private static final int IN_TURN_PERIOD = 3;
  private static final int MAX_MISSES_FOR_INPUT = 3;

  private final long key;
  private final Constant event;
  private final List<Registration> registrations = new ArrayList<>();
  private final boolean newInRun;
  private int next;
  private int tries;
  private int misses;
  private int missesForInput;
  private double promise = 1;

  /** {@code triedBefore} is how many inputs earlier matches spent on it. */
  Goal(long key, Constant event, int triedBefore) {
    this.key = key;
    this.event = event;
    this.newInRun = triedBefore == 0;
    this.next = triedBefore;
  }

  /** The same in every match. */
  long key() {
    return key;
  }

  Constant event() {
    return event;
  }

  List<Registration> registrations() {
    return registrations;
  }

  int tries() {
    return tries;
  }

  /**
   * Takes the registrations in turn, going on from where earlier matches stopped. After the first
   * lap it often takes any, since a map may wait for them in some other order.
   */
  Registration nextRegistration(Dice dice) {
    return next >= registrations.size() && !dice.oneIn(IN_TURN_PERIOD)
        ? dice.any(registrations)
        : registrations.get(next++ % registrations.size());
  }

  /** High while it is new or still leads to new code; low while no input for it is possible. */
  double weight() {
    return registrations.isEmpty() || missesForInput >= MAX_MISSES_FOR_INPUT
        ? 0
        : promise
            * (tries > 0 ? 1 : newInRun ? 64 : 8)
            / Math.sqrt(1 + tries / (double) Math.min(registrations.size(), 8))
            / (1 + misses);
  }

  void tried(boolean reachedNewCode) {
    tries++;
    misses = 0;
    promise = reachedNewCode ? 4 : 1 + (promise - 1) * 0.8;
  }

  void missed() {
    misses = Math.min(misses + 1, 12);
    missesForInput++;
  }

  /** A goal that is out of reach is drawn only a few times for each input. */
  void beginInput() {
    missesForInput = 0;
  }
}
