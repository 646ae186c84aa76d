package lockstep.emulator.diagnosis;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lockstep.emulator.report.Rule;
import lockstep.emulator.variation.Pins;
import lockstep.emulator.variation.Site;
import lockstep.lua.code.Code;
import lockstep.lua.host.StackEntry;

/**
 * Finds the sites that cause an effect: first the places, whoever calls them, and then the callers
 * that matter.
 *
 * <p>A cause may also have shaped what all clients did earlier, while it happened to be alike on
 * them. Pinning it from the start then derails the match, so it is pinned only shortly before the
 * effect.
 */
final class CauseSearch {
  /**
   * How long before the effect's turn the pins begin: a second, and two of a client's collections.
   */
  private static final List<Integer> LATE_PIN_TURNS = List.of(0, 40, 800, 1600);

  /** The Lua steps from which a match is long enough to be spared plays from its start. */
  private static final long LONG_MATCH_WORK = 10_000_000;

  private final Divergence divergence;
  private final long effectSignature;
  private final List<Site> candidates;
  private final Set<Code> running;

  /**
   * The sites that must all be pinned, and the trials that showed it.
   *
   * @param proved false if their pins removed the effect only by sending the match another way
   */
  record Found(List<Site> sites, Trials trials, boolean proved) {}

  CauseSearch(TracedDivergence traced) {
    this.divergence = traced.divergence();
    this.effectSignature = traced.effect().signature();
    this.candidates = traced.candidates();
    TracedCall effect = traced.effect().call();
    this.running =
        effect == null
            ? Set.of()
            : effect.stack().stream().map(StackEntry::code).collect(Collectors.toSet());
  }

  /** It tries {@code knownCauses} early, since one cause often has many effects. */
  Optional<Found> find(Collection<List<Site>> knownCauses) {
    Trials whole = new Trials(divergence, effectSignature, 0);
    Optional<Found> found =
        findInLongMatch(knownCauses, whole)
            .or(() -> guess(knownCauses, whole))
            .or(() -> search(whole, false));
    for (int lead : LATE_PIN_TURNS) {
      if (found.isEmpty() && lead < divergence.turn()) {
        found = search(new Trials(divergence, effectSignature, divergence.turn() - lead), false);
      }
    }
    return found.or(() -> search(whole, true));
  }

  /**
   * Most causes act in the effect's own turn, and trials of that turn start from a checkpoint. Only
   * an answer that can be stored and looked up needs one more trial from the start.
   */
  private Optional<Found> findInLongMatch(Collection<List<Site>> knownCauses, Trials whole) {
    if (divergence.work() < LONG_MATCH_WORK || divergence.turn() == 0) {
      return Optional.empty();
    }
    Trials late = new Trials(divergence, effectSignature, divergence.turn());
    if (late.pinning(candidates).fate() != Trials.Fate.GONE) {
      List<Site> known = likeliestKnown(knownCauses);
      return Optional.of(new Found(known, whole, true))
          .filter(unused -> !known.isEmpty() && whole.pinning(known).fate() == Trials.Fate.GONE);
    }
    return guess(knownCauses, late)
        .or(() -> search(late, false))
        .filter(
            found ->
                found.sites().stream().noneMatch(site -> Pins.altersPlay(site.rule()))
                    || knownCauses.contains(found.sites())
                    || new Bisection(whole, candidates, false).suffices(found.sites()));
  }

  private Optional<Found> guess(Collection<List<Site>> knownCauses, Trials trials) {
    Bisection bisection = new Bisection(trials, candidates, false);
    List<Site> enclosingLoop =
        candidates.stream()
            .filter(
                site -> site.rule() == Rule.PAIRS_ORDER && running.contains(site.entry().code()))
            .limit(1)
            .toList();
    return Stream.of(
            likeliestKnown(knownCauses), candidates.stream().limit(1).toList(), enclosingLoop)
        .filter(bisection::isCause)
        .findFirst()
        .map(guess -> new Found(bisection.smallest(guess), trials, true));
  }

  private List<Site> likeliestKnown(Collection<List<Site>> knownCauses) {
    Set<Site> reached = Set.copyOf(candidates);
    return candidates.stream()
        .flatMap(site -> knownCauses.stream().filter(known -> known.contains(site)))
        .filter(reached::containsAll)
        .findFirst()
        .orElse(List.of());
  }

  private Optional<Found> search(Trials trials, boolean acceptsDerailed) {
    Bisection bisection = new Bisection(trials, candidates, acceptsDerailed);
    List<Site> places =
        bisection.among(candidates.stream().map(Site::forAllCallers).distinct().toList());
    List<Site> allCallers = bisection.reachedAt(places);
    List<Site> someCallers =
        allCallers.size() > places.size() ? bisection.among(allCallers) : List.of();
    return Optional.of(someCallers.isEmpty() ? allCallers : someCallers)
        .filter(sites -> !sites.isEmpty())
        .map(sites -> new Found(sites, trials, trials.pinning(sites).fate() == Trials.Fate.GONE));
  }
}
