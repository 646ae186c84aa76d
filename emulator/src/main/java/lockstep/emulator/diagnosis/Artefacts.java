package lockstep.emulator.diagnosis;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lockstep.emulator.engine.LimitReached;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.report.Rule;
import lockstep.emulator.state.Fingerprint;
import lockstep.emulator.variation.Site;
import lockstep.emulator.variation.Visit;
import lockstep.lua.host.LimitExceeded;

/**
 * Tells a desync that only the pin of an earlier one has made.
 *
 * <p>A guilty line may store a handle's id that an innocent one looks up. Once the first is pinned,
 * a client gets two ids for one object, as none does in the game. So the match is played again
 * without the pins of that kind, on through the earlier desync, and then once more with the calls
 * that desynced left out. If all clients then write the effect's state alike, it was our doing.
 */
final class Artefacts {
  private final TracedDivergence traced;
  private final List<Visit> causes;

  private Artefacts(TracedDivergence traced, List<Visit> causes) {
    this.traced = traced;
    this.causes = causes;
  }

  static boolean explain(TracedDivergence traced, List<Visit> causes) {
    Set<String> kinds = causes.stream().map(Artefacts::kindOf).collect(Collectors.toSet());
    List<Site> related =
        traced.pinnedVisits().stream()
            .filter(visit -> givesValue(visit.site().rule()) && kinds.contains(kindOf(visit)))
            .map(Visit::site)
            .toList();
    if (related.isEmpty()) {
      return false;
    }
    if (isSameBug(traced, causes.get(0).site(), related)) {
      return true;
    }
    Artefacts test = new Artefacts(traced, causes);
    Restraints lifted = traced.divergence().restraints().without(related);
    // Leaving calls out may keep every client from writing, so then some write must be there to
    // see.
    return test.isAlikeUnder(lifted)
        || (!test.firstClientsWrites().isEmpty()
            && test.isAlikeUnder(lifted.with(lifted.pinnedEffects())));
  }

  /** Two readings of a clock in one function, of which the pinned one had this very effect. */
  private static boolean isSameBug(TracedDivergence traced, Site cause, List<Site> pinned) {
    return cause.rule() == Rule.LOCAL_VALUE
        && traced.divergence().restraints().pinnedEffects().holds(traced.effect().signature())
        && pinned.stream().anyMatch(site -> site.entry().code().equals(cause.entry().code()));
  }

  private static boolean givesValue(Rule rule) {
    return rule != Rule.PAIRS_ORDER && rule != Rule.GC_TIMING;
  }

  /** Alike for sites whose answers a script can expect to agree. */
  private static String kindOf(Visit visit) {
    return TerrainHeight.isReadAt(visit) ? "terrain height" : visit.what();
  }

  private boolean isAlikeUnder(Restraints restraints) {
    Divergence divergence = traced.divergence();
    Match match = divergence.rematchUnder(restraints);
    List<Trace> traces;
    try {
      while (match.turn() < divergence.turn() - 1) {
        match.playNext(divergence.turn() - 1);
      }
      traces = TracedDivergence.traceTurn(match, divergence.turn(), false).traces();
    } catch (LimitReached | LimitExceeded e) {
      return false;
    }
    // Agreement proves nothing if the match has taken a course that avoids the place.
    Map<Site, Long> counts =
        match.visits().stream().collect(Collectors.toMap(Visit::site, Visit::count));
    return causes.stream().allMatch(cause -> counts.getOrDefault(cause.site(), 0L) >= cause.count())
        && writesOf(traces.get(0)).size() == firstClientsWrites().size()
        && traces.stream().map(this::writesOf).distinct().count() == 1;
  }

  /** No pin changes that client's answers. */
  private List<Long> firstClientsWrites() {
    return writesOf(traced.comparison().traces().get(0));
  }

  /** What a client wrote to the effect's state, or from its place. */
  private List<Long> writesOf(Trace trace) {
    Write effect = traced.effect();
    return trace.writes().stream()
        .filter(write -> write.key() == effect.key() || write.signature() == effect.signature())
        .map(write -> Fingerprint.mix(write.key(), write.token()))
        .toList();
  }
}
