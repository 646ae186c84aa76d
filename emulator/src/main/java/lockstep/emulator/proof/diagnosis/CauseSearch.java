package lockstep.emulator.proof.diagnosis;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lockstep.emulator.game.variation.Pins;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.map.reading.Doubt;
import lockstep.emulator.report.Rule;
import lockstep.lua.code.Code;
import lockstep.lua.host.StackEntry;

/**
 * Finds the sites that cause an effect: first the places, whoever calls them, and then the callers
 * that matter.
 *
 * <p>Most causes act in the effect's own turn, so the first trials pin only that, and start from a
 * checkpoint. In a long match they then hold for its last fifth, and in any from the start. A cause
 * may also have shaped what all clients did earlier, while it happened to be alike on them. That
 * derails such a trial, so the last ones pin it for some seconds before the effect.
 */
final class CauseSearch {
  /** A second, and one and two of a client's collections. */
  private static final List<Integer> LAST_PIN_TURNS = List.of(40, 800, 1600);

  /**
   * The Lua steps from which a cause that is known, or that the reading names, need only be
   * necessary.
   */
  private static final long LONG_MATCH_WORK = 5_000_000;

  private static final int LAST_PART_DIVISOR = 5;

  private final Divergence divergence;
  private final Trials.Subject subject;
  private List<Site> candidates;
  private final Set<Site> ofLastTurn;
  private final Set<Site> parting;
  private final Set<Code> running;
  private final TurnStart lastTurn;
  private final Trials whole;

  /**
   * The place from which the reading sees a local answer flow into the effect, if there is just
   * one.
   */
  private final List<Site> doubted;

  /**
   * The sites that must all be pinned, and the trials that showed it.
   *
   * @param proved false if their pins removed the effect only by sending the match another way
   */
  record Found(List<Site> sites, Trials trials, boolean proved) {
    /** Itself, if its pins remove the effect on every client. A third may have a further cause. */
    Optional<Found> onAll() {
      Trials all = trials.onAll();
      return Optional.of(new Found(sites, all, true))
          .filter(found -> proved && all.pinning(sites).fate() == Trials.Fate.GONE);
    }
  }

  CauseSearch(
      TracedDivergence traced,
      Trials.Subject subject,
      TurnStart lastTurn,
      Supplier<List<Doubt>> doubts) {
    this.divergence = traced.divergence();
    this.subject = subject;
    this.candidates = traced.candidates();
    this.ofLastTurn = Set.copyOf(traced.sitesInLastTurn());
    this.parting =
        ofLastTurn.stream()
            .filter(site -> Branches.partAt(traced, site))
            .collect(Collectors.toSet());
    TracedCall effect = traced.effect().call();
    this.running =
        effect == null
            ? Set.of()
            : effect.stack().stream().map(StackEntry::code).collect(Collectors.toSet());
    this.lastTurn = lastTurn;
    this.whole = new Trials(subject, 0);
    Set<Site> named =
        effect == null || divergence.work() < LONG_MATCH_WORK
            ? Set.of()
            : doubts.get().stream()
                .filter(
                    doubt -> doubt.rule().isLocal() && effect.stack().containsAll(doubt.effect()))
                .map(doubt -> new Site(doubt.rule(), doubt.cause()))
                .filter(Set.copyOf(placesOf(candidates))::contains)
                .collect(Collectors.toSet());
    this.doubted = named.size() == 1 ? List.copyOf(named) : List.of();
  }

  /** It tries {@code knownCauses} early, since one cause often has many effects. */
  Optional<Found> find(Collection<List<Site>> knownCauses) {
    Optional<Found> found = findAny(knownCauses);
    if (found.isEmpty()
        || isTrusted(found.get().sites(), knownCauses)
        || !onlyCarries(found.get().sites())) {
      return found;
    }
    candidates = candidates.stream().filter(site -> !numbersObjects(site)).toList();
    return findAny(knownCauses)
        .or(() -> found.map(first -> new Found(first.sites(), first.trials(), false)));
  }

  /**
   * An id that is pinned where it is looked up, but not where it was stored, finds nothing. That
   * removes whatever follows the lookup, so ids are to blame only if it also helps to pin them all.
   */
  private boolean onlyCarries(List<Site> sites) {
    List<Site> ids = candidates.stream().filter(CauseSearch::numbersObjects).toList();
    return sites.stream().allMatch(CauseSearch::numbersObjects)
        && whole.pinning(ids).fate() == Trials.Fate.REMAINS;
  }

  private static boolean numbersObjects(Site site) {
    return site.rule() == Rule.HANDLE_ID || site.rule() == Rule.ADDRESS;
  }

  private Optional<Found> findAny(Collection<List<Site>> knownCauses) {
    Trials late = new Trials(subject, lastTurn);
    boolean actsEarlier =
        divergence.turn() > 0 && late.pinning(candidates).fate() != Trials.Fate.GONE;
    Optional<Found> found = Optional.empty();
    if (divergence.turn() > 0 && !actsEarlier) {
      found = findLate(knownCauses, late, candidates);
    }
    List<Site> order =
        actsEarlier
            ? candidates.stream().sorted(Comparator.comparing(ofLastTurn::contains)).toList()
            : candidates;
    if (actsEarlier) {
      found = atDoubtedPlace();
    }
    if (found.isEmpty()
        && actsEarlier
        && divergence.work() >= LONG_MATCH_WORK
        && divergence.turn() >= 2 * LAST_PART_DIVISOR) {
      Trials lastPart =
          new Trials(subject, divergence.turn() - divergence.turn() / LAST_PART_DIVISOR);
      // Ids that are pinned midway derail most maps.
      List<Site> sites =
          lastPart.pinning(candidates).fate() == Trials.Fate.DERAILED
              ? order.stream().filter(site -> !numbersObjects(site)).toList()
              : order;
      if (lastPart.pinning(sites).fate() == Trials.Fate.GONE) {
        found = findLate(knownCauses, lastPart, sites);
      }
    }
    found = found.or(() -> find(knownCauses, whole, order));
    for (int lead : LAST_PIN_TURNS) {
      if (found.isEmpty() && lead < divergence.turn()) {
        found = search(new Trials(subject, divergence.turn() - lead), order, false);
      }
    }
    return found.or(() -> search(whole, order, true));
  }

  private Optional<Found> find(
      Collection<List<Site>> knownCauses, Trials trials, List<Site> order) {
    Bisection bisection = new Bisection(trials, candidates, false);
    List<Site> enclosingLoop =
        order.stream()
            .filter(
                site -> site.rule() == Rule.PAIRS_ORDER && running.contains(site.entry().code()))
            .limit(1)
            .toList();
    return Stream.of(
            likeliestKnown(knownCauses, order), order.stream().limit(1).toList(), enclosingLoop)
        .filter(
            guess ->
                bisection.removes(guess)
                    && (isTrusted(guess, knownCauses) || bisection.suffices(guess)))
        .findFirst()
        .map(guess -> new Found(bisection.smallest(guess), trials, true))
        .or(() -> atKnownPlace(knownCauses, trials, order))
        .or(() -> search(trials, order, false));
  }

  /** A helper that was guilty for one caller is likely to be so for another. */
  private Optional<Found> atKnownPlace(
      Collection<List<Site>> knownCauses, Trials trials, List<Site> order) {
    Bisection bisection = new Bisection(trials, candidates, false);
    List<Site> places =
        likeliestKnown(knownCauses.stream().map(CauseSearch::placesOf).toList(), placesOf(order));
    return places.size() == 1 && bisection.removes(places) && bisection.suffices(places)
        ? withCallers(places, bisection, trials)
        : Optional.empty();
  }

  /**
   * A stored answer may have come from any site, and bisecting them would play the match some ten
   * times.
   */
  private Optional<Found> atDoubtedPlace() {
    Trials all = whole.onAll();
    Bisection bisection = new Bisection(all, candidates, false);
    return bisection.removes(doubted) ? withCallers(doubted, bisection, all) : Optional.empty();
  }

  private static List<Site> placesOf(List<Site> sites) {
    return sites.stream().map(Site::forAllCallers).distinct().toList();
  }

  private Optional<Found> findLate(
      Collection<List<Site>> knownCauses, Trials trials, List<Site> order) {
    return find(knownCauses, trials, order)
        .filter(cause -> isTrusted(cause.sites(), knownCauses) || sufficesFromStart(cause.sites()));
  }

  private boolean isTrusted(List<Site> sites, Collection<List<Site>> knownCauses) {
    return doubted.containsAll(placesOf(sites))
        || (divergence.work() >= LONG_MATCH_WORK && knownCauses.contains(sites));
  }

  /**
   * An answer that was stored in an earlier turn no longer fits one that is pinned in the last.
   * That cannot mislead where the clients were seen to part at the site itself.
   */
  private boolean sufficesFromStart(List<Site> sites) {
    return sites.stream().allMatch(site -> !Pins.altersPlay(site.rule()) || parting.contains(site))
        || new Bisection(whole, candidates, false).suffices(sites);
  }

  private static List<Site> likeliestKnown(Collection<List<Site>> knownCauses, List<Site> order) {
    Set<Site> reached = Set.copyOf(order);
    return order.stream()
        .flatMap(site -> knownCauses.stream().filter(known -> known.contains(site)))
        .filter(reached::containsAll)
        .findFirst()
        .orElse(List.of());
  }

  private Optional<Found> search(Trials trials, List<Site> order, boolean acceptsDerailed) {
    Bisection bisection = new Bisection(trials, candidates, acceptsDerailed);
    return withCallers(bisection.among(placesOf(order)), bisection, trials);
  }

  private Optional<Found> withCallers(List<Site> places, Bisection bisection, Trials trials) {
    List<Site> allCallers = bisection.reachedAt(places);
    List<Site> someCallers =
        allCallers.size() > places.size() ? bisection.among(allCallers) : List.of();
    return Optional.of(someCallers.isEmpty() ? allCallers : someCallers)
        .filter(sites -> !sites.isEmpty())
        .map(sites -> new Found(sites, trials, trials.pinning(sites).fate() == Trials.Fate.GONE));
  }
}
