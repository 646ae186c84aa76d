package lockstep.emulator.repl;

import java.util.List;
import java.util.Set;
import lockstep.emulator.LoadedMap;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.diagnosis.Divergence;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.Script;
import lockstep.emulator.match.Setup;

/**
 * All that decides a session before its first line.
 *
 * @param inputs those of the replay that it was opened from
 * @param openingTurn the turn at whose end the first line runs
 */
record SessionSetup(
    LoadedMap map, Setup setup, List<TimedInput> inputs, int openingTurn, Restraints restraints) {
  /** The match that {@code run} plays, at the turn on which it starts a scenario. */
  static SessionSetup of(LoadedMap map) {
    return new SessionSetup(
        map, map.setup(0).withScripts(List.of()), List.of(), Script.SCENARIO_TURN, Restraints.NONE);
  }

  Program program() {
    return map.program();
  }

  SessionSetup with(Restraints more) {
    return new SessionSetup(map, setup, inputs, openingTurn, restraints.with(more));
  }

  SessionSetup openingAt(int turn) {
    return new SessionSetup(map, setup, inputs, Math.max(0, turn), restraints);
  }

  Diagnosis diagnose(Divergence divergence) {
    return new Diagnosis(divergence, Set.of(), map.slots().isSinglePlayer());
  }
}
