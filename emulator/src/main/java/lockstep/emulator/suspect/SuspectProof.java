package lockstep.emulator.suspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lockstep.emulator.assumption.Assumption;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.engine.LimitReached;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Rule;
import lockstep.emulator.restraint.KnownDesyncs;
import lockstep.emulator.restraint.Ruling;
import lockstep.emulator.variation.Site;
import lockstep.lua.host.LimitExceeded;
import org.jspecify.annotations.Nullable;

/** Finds the fewest assumptions that a desync of one chain needs, and has its cause proved. */
final class SuspectProof {
  /** How many desyncs behind one chain are looked for. */
  private static final int MAX_DESYNCS = 4;

  private final ForcedPlays plays;
  private final Chain chain;
  private final Set<Long> effects;
  private KnownDesyncs known;

  /**
   * {@code effects} holds the signatures of those that need no proof again, and gets the new ones.
   */
  SuspectProof(ForcedPlays plays, Chain chain, KnownDesyncs known, Set<Long> effects) {
    this.plays = plays;
    this.chain = chain;
    this.known = known;
    this.effects = effects;
  }

  /** The desync that ended a play of the chain, and those behind it. */
  List<Ruling> from(ForcedPlays.Played first) {
    List<Ruling> rulings = new ArrayList<>();
    try {
      for (ForcedPlays.Played played = first;
          played.ending() == ForcedPlays.Ending.DESYNC && rulings.size() < MAX_DESYNCS;
          played = plays.play(chain.assumptions(), known, run -> false)) {
        Ruling ruling = prove(played);
        if (ruling == null) {
          break;
        }
        rulings.add(ruling);
        known = known.with(ruling);
      }
    } catch (CannotJudge | LimitReached | LimitExceeded e) {
      // Neither means anything in a state that the game may never have.
    }
    return rulings;
  }

  private @Nullable Ruling prove(ForcedPlays.Played played) {
    long effect = played.divergence().effectSignature();
    if (effects.contains(effect)) {
      return null;
    }
    ForcedPlays.Played fewest = withFewest(played, effect);
    Ruling ruling = known.ruleOn(fewest.divergence());
    if (ruling.finding().isSuspect() && isOfForcing(ruling.diagnosis(), fewest)) {
      return null;
    }
    effects.add(effect);
    return ruling;
  }

  private ForcedPlays.Played withFewest(ForcedPlays.Played played, long effect) {
    List<Assumption> kept = chain.assumptions();
    ForcedPlays.Played best = played;
    for (Assumption assumption : chain.assumptions()) {
      List<Assumption> fewer = kept.stream().filter(other -> !other.equals(assumption)).toList();
      ForcedPlays.Played without =
          plays.playBetween(chain.firstTurn(), played.match().turn(), fewer, known);
      if (without.ending() == ForcedPlays.Ending.DESYNC
          && without.divergence().effectSignature() == effect) {
        kept = fewer;
        best = without;
      }
    }
    return best;
  }

  /**
   * The forcing itself may have made the error that some clients met. And a test in a loop over
   * what each client has in its own order is turned for another element on each.
   */
  private boolean isOfForcing(Diagnosis diagnosis, ForcedPlays.Played played) {
    Set<Site> before =
        played.sitesBefore(
            chain.openings().stream()
                .filter(Scout.Opening::repeats)
                .map(Scout.Opening::assumption)
                .toList());
    return diagnosis.skip() != null
        || diagnosis.sites().stream()
            .anyMatch(site -> site.rule() == Rule.PAIRS_ORDER && before.contains(site));
  }
}
