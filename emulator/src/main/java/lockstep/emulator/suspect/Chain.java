package lockstep.emulator.suspect;

import java.util.List;
import java.util.stream.Stream;
import lockstep.emulator.assumption.Assumption;

/**
 * Assumptions of which each opens the way to the next, oldest first.
 *
 * @param last the opening of the last one
 * @param behind what that leads to
 * @param plays how often it has been played without getting to act
 */
record Chain(
    List<Assumption> assumptions, Scout.Opening last, SiteDistances.Unreached behind, int plays) {
  static Chain of(List<Assumption> before, Scout.Opening opening, SiteDistances.Unreached behind) {
    return new Chain(
        Stream.concat(before.stream(), Stream.of(opening.assumption())).toList(),
        opening,
        behind,
        0);
  }

  int firstTurn() {
    return assumptions.get(0).turn();
  }

  Chain playedInVain() {
    return new Chain(assumptions, last, behind, plays + 1);
  }
}
