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

/** Finds the fewest assumptions that a desync of a forced match needs, and has its cause proved. */
final class SuspectProof {
  private static final int MAX_CHAINS_TRIED = 6;

  /** How many desyncs behind one chain are looked for. */
  private static final int MAX_DESYNCS = 3;

  private final ForcedPlays plays;
  private final Set<Long> effects;
  private KnownDesyncs known;

  /**
   * {@code effects} holds the signatures of those that need no proof again, and gets the new ones.
   */
  SuspectProof(ForcedPlays plays, KnownDesyncs known, Set<Long> effects) {
    this.plays = plays;
    this.known = known;
    this.effects = effects;
  }

  /**
   * The desync that ended a play, and those behind it. {@code chains} acted in it, likeliest first.
   */
  List<Ruling> of(ForcedPlays.Played played, List<Chain> chains) {
    List<Ruling> rulings = new ArrayList<>();
    try {
      long effect = played.divergence().effectSignature();
      for (int index = 0;
          !effects.contains(effect) && index < Math.min(chains.size(), MAX_CHAINS_TRIED);
          index++) {
        List<Assumption> assumptions = chains.get(index).assumptions();
        ForcedPlays.Played alone =
            chains.size() == 1 ? played : plays.playWhole(assumptions, assumptions, known);
        if (alone.hasEffect(effect)) {
          proveAll(chains.get(index), alone, rulings);
          break;
        }
      }
    } catch (CannotJudge | LimitReached | LimitExceeded e) {
      // Neither means anything in a state that the game may never have.
    }
    return rulings;
  }

  private void proveAll(Chain chain, ForcedPlays.Played first, List<Ruling> rulings) {
 List<Assumption> assumptions = chain.assumptions();
    ForcedPlays.Played played = first;
    while (played.ending() == ForcedPlays.Ending.DESYNC && rulings.size() < MAX_DESYNCS) {
      long effect = played.divergence().effectSignature();
      ForcedPlays.Played fewest = withFewest(assumptions, played, effect);
      Ruling ruling = known.ruleOn(fewest.divergence());
      if (ruling.finding().isSuspect()
          && isOfForcing(ruling.diagnosis(), fewest.sitesBefore(inLoops(chain)))) {
        return;
      }
      effects.add(effect);
      rulings.add(ruling);
      known = known.with(ruling);
      played = plays.playWhole(assumptions, assumptions, known);
    }
  }

  private static List<Assumption> inLoops(Chain chain) {
    return chain.openings().stream().filter(Scout.Opening::repeats).map(Scout.Opening::assumption).toList();
  }

  private ForcedPlays.Played withFewest(
      List<Assumption> assumptions, ForcedPlays.Played played, long effect) {
    List<Assumption> kept = assumptions;
    ForcedPlays.Played best = played;
    for (Assumption assumption : assumptions) {
      List<Assumption> fewer = kept.stream().filter(other -> !other.equals(assumption)).toList();
      ForcedPlays.Played without = plays.playWhole(fewer, assumptions, known);
      if (without.hasEffect(effect)) {
        kept = fewer;
        best = without;
      }
    }
    return best;
  }

  /**
   * The forcing itself may have made the error that some clients met. And a test in a loop over what each client has in its own order is turned for another element on each.
   */
  private static boolean isOfForcing(Diagnosis diagnosis, Set<Site> sitesBefore) {
    return diagnosis.skip() != null
        || diagnosis.sites().stream()
            .anyMatch(site -> site.rule() == Rule.PAIRS_ORDER && sitesBefore.contains(site));
  }
}
