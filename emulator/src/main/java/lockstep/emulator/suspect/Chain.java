package lockstep.emulator.suspect;

import java.util.List;
import java.util.stream.Stream;
import lockstep.emulator.assumption.Assumption;

/**
 * Assumptions of which each opens the way to the next, oldest first.
 *
 * @param behind what the last one leads to
 * @param plays how often it has been played among others without a result
 * @param accused whether it acted in a play that ended badly
 */
record Chain(
    List<Scout.Opening> openings, SiteDistances.Unreached behind, int plays, boolean accused) {
  static Chain of(
      List<Scout.Opening> before, Scout.Opening opening, SiteDistances.Unreached behind) {
    return new Chain(Stream.concat(before.stream(), Stream.of(opening)).toList(), behind, 0, false);
  }

  List<Assumption> assumptions() {
    return openings.stream().map(Scout.Opening::assumption).toList();
  }

  Scout.Opening last() {
    return openings.get(openings.size() - 1);
  }

  int firstTurn() {
    return openings.get(0).assumption().turn();
  }

  Chain again(boolean acted) {
    return new Chain(openings, behind, plays + 1, acted);
  }
}
