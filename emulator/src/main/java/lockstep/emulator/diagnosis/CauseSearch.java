package lockstep.emulator.diagnosis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lockstep.emulator.report.Rule;
import lockstep.emulator.variation.Site;
import lockstep.lua.code.Code;
import lockstep.lua.host.StackEntry;

/**
 * Finds the sites that cause an effect.
 *
 * <p>A cause is necessary: pinning it removes the effect. That alone can mislead, since an id
 * pinned where it is looked up but not where it was stored stops innocent code from reaching the
 * effect. So a cause should also be sufficient: the effect shows with everything else pinned.
 */
final class CauseSearch {
  /** How many necessary sets may turn out not to be sufficient before the best of them is taken. */
  private static final int MAX_REJECTIONS = 4;

  private final Trials trials;
  private final List<Site> suspects;
  private final List<Site> enclosingLoop;
  private boolean acceptsDerailed;

  private record Line(Code code, int number) {}

  CauseSearch(TracedDivergence traced, Trials trials) {
    this.trials = trials;
    this.suspects = traced.suspects();
    TracedCall effect = traced.effect().call();
    Set<Code> running =
        effect == null
            ? Set.of()
            : effect.stack().stream().map(StackEntry::code).collect(Collectors.toSet());
    this.enclosingLoop =
        suspects.stream()
            .filter(
                site -> site.rule() == Rule.PAIRS_ORDER && running.contains(site.entry().code()))
            .limit(1)
            .toList();
  }

  /** The sites that must all be pinned; none if the effect survives pinning everything. */
  List<Site> find(Collection<List<Site>> knownCauses) {
    List<Site> nearest = suspects.stream().limit(1).toList();
    List<Site> likeliestKnown =
        suspects.stream()
            .flatMap(site -> knownCauses.stream().filter(known -> known.contains(site)))
            .findFirst()
            .orElse(List.of());
    for (List<Site> guess : List.of(likeliestKnown, nearest, enclosingLoop)) {
      if (suspects.containsAll(guess) && removes(guess) && suffices(guess)) {
        return single(guess);
      }
    }
    List<Site> found = search();
    if (found.isEmpty()) {
      // The cause also shaped what all clients did earlier, when it happened to be alike on them.
      acceptsDerailed = true;
      found = search();
    }
    return found;
  }

  private List<Site> search() {
    List<Site> candidates = new ArrayList<>(narrowed());
    List<Site> best = List.of();
    for (int rejections = 0; rejections <= MAX_REJECTIONS && removes(candidates); rejections++) {
      List<Site> necessary = single(minimal(candidates));
      if (suffices(necessary)) {
        return necessary;
      }
      // Of nested tests of the local player none suffices alone, and the outermost is found last. A
      // local value is to blame, though, rather than the test that let one client make it.
      if (best.isEmpty()
          || (necessary.get(0).rule() == Rule.LOCAL_PLAYER
              && best.get(0).rule() != Rule.LOCAL_VALUE)) {
        best = necessary;
      }
      candidates.remove(necessary.get(0));
    }
    return best;
  }

  /** The sites of the one rule that is to blame, if one is; otherwise all. */
  private List<Site> narrowed() {
    for (Rule rule : suspects.stream().map(Site::rule).distinct().toList()) {
      List<Site> ofRule = suspects.stream().filter(site -> site.rule() == rule).toList();
      if (removes(ofRule) && suffices(ofRule)) {
        return ofRule;
      }
    }
    return suspects;
  }

  /**
   * Bisects for the shortest prefix that removes the effect, keeps its last site, and goes on with
   * the rest.
   */
  private List<Site> minimal(List<Site> candidates) {
    List<Site> kept = new ArrayList<>();
    int end = candidates.size();
    while (kept.isEmpty() || !removes(kept)) {
      int tooFew = 0;
      int enough = end;
      for (int size = 1; size < enough; size = Math.min(2 * size, (tooFew + enough + 1) / 2)) {
        if (removes(Stream.concat(kept.stream(), candidates.stream().limit(size)).toList())) {
          enough = size;
        } else {
          tooFew = size;
        }
      }
      kept.add(candidates.get(enough - 1));
      end = enough - 1;
    }
    return kept;
  }

  /**
   * An id's store and its lookups only work pinned together, and so can end up in a set beside the
   * line that matters.
   */
  private List<Site> single(List<Site> set) {
    List<List<Site>> smaller = new ArrayList<>();
    Map<Line, List<Site>> byLine = new LinkedHashMap<>();
    for (Site site : set) {
      smaller.add(List.of(site));
      Code code = site.entry().code();
      Line line = new Line(code, code.line(site.entry().pc()));
      byLine.computeIfAbsent(line, absent -> new ArrayList<>()).add(site);
    }
    smaller.addAll(byLine.values());
    return smaller.stream().filter(this::removes).findFirst().orElse(set);
  }

  private boolean removes(List<Site> sites) {
    Trials.Fate fate = sites.isEmpty() ? Trials.Fate.REMAINS : trials.pinning(sites).fate();
    return fate == Trials.Fate.GONE || (acceptsDerailed && fate == Trials.Fate.DERAILED);
  }

  private boolean suffices(List<Site> sites) {
    Set<Site> free = Set.copyOf(sites);
    List<Site> others = suspects.stream().filter(site -> !free.contains(site)).toList();
    return others.isEmpty() || trials.pinning(others).fate() != Trials.Fate.GONE;
  }
}
