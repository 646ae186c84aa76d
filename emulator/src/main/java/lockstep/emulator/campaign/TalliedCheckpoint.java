package lockstep.emulator.campaign;

import lockstep.emulator.fuzz.Tallies;
import lockstep.emulator.match.MatchCheckpoint;

/** A checkpoint, and what the match's tests had counted by then. Only copies of that may change. */
public record TalliedCheckpoint(MatchCheckpoint match, Tallies tallies) {
  public int turn() {
    return match.turn();
  }
}
