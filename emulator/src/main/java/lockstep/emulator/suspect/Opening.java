package lockstep.emulator.suspect;

import lockstep.emulator.assumption.Assumption;
import lockstep.emulator.assumption.CodePlace;
import lockstep.emulator.assumption.TestRun;
import lockstep.emulator.coverage.ControlFlow;
import lockstep.lua.host.StackEntry;
import org.jspecify.annotations.Nullable;

/**
 * An assumption that can be made.
 *
 * @param place the test, the entry of a timer's or trigger's function, or the line that started a
 *     timer
 * @param run for a test, how it ran
 * @param leadsTo the first instruction that it would run, if that is known
 * @param origin how many assumptions had acted with the one that led here; 0 in legal play
 * @param repeats whether the test ran again in the same turn, as in a loop
 */
record Opening(
    Assumption assumption,
    StackEntry place,
    @Nullable TestRun run,
    @Nullable StackEntry leadsTo,
    int origin,
    boolean repeats) {
  static Opening of(TestRun run, int turn, int origin) {
    StackEntry place = new StackEntry(run.code(), run.pc());
    Assumption turned = new Assumption.TestResult(turn, CodePlace.of(place), !run.holds());
    return new Opening(
        turned, place, run, new StackEntry(run.code(), run.otherWay()), origin, false);
  }

  /** Whether both are in the same function and turn. */
  boolean isBeside(Opening other) {
    return place.code().equals(other.place.code()) && assumption.turn() == other.assumption.turn();
  }

  Opening repeated() {
    return new Opening(assumption, place, run, leadsTo, origin, true);
  }

  /** Whether both are tests of one function, and turning the first leads past the second. */
  boolean excludes(Opening other) {
    if (run == null
        || other.run == null
        || !place.code().equals(other.place.code())
        || place.equals(other.place)) {
      return false;
    }
    TestRun first = run.pc() < other.run.pc() ? run : other.run;
    return !ControlFlow.from(first.code(), first.otherWay())
        .get(Math.max(run.pc(), other.run.pc()));
  }
}
