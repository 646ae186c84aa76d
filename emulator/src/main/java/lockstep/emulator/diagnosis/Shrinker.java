package lockstep.emulator.diagnosis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lockstep.emulator.engine.LimitReached;
import lockstep.emulator.input.InputList;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.match.LiveFeed;
import lockstep.emulator.match.Match;
import lockstep.emulator.variation.Site;
import lockstep.lua.host.LimitExceeded;
import org.jspecify.annotations.Nullable;

/**
 * Removes inputs from a match for as long as it still ends in the same effect by the same cause.
 */
final class Shrinker {
  /** Each attempt plays the match anew, so a long or busy one is left less than minimal. */
  private static final int MAX_ATTEMPTS = 200;

  private static final long MAX_WORK = 1_500_000_000;

  /** With fewer inputs the effect may come somewhat later. */
  private static final int GRACE_TURNS = 400;

  private final Divergence original;
  private final long effectSignature;
  private final List<Site> causes;
  private Divergence best;
  private int attempts;
  private long work;

  Shrinker(Divergence original, long effectSignature, List<Site> causes) {
    this.original = original;
    this.effectSignature = effectSignature;
    this.causes = causes;
    this.best = original;
  }

  Divergence shrink() {
    int count = original.inputs().size();
    if (count == 0 || !(keeps(List.of()) || keeps(original.inputs().subList(count - 1, count)))) {
      removeKinds();
      removeRuns();
    }
    return best;
  }

  /** Most of a fuzzed match is noise of a few kinds, such as mouse moves. */
  private void removeKinds() {
    Map<String, Integer> counts = new TreeMap<>();
    best.inputs().forEach(timed -> counts.merge(kindOf(timed), 1, Integer::sum));
    List<Map.Entry<String, Integer>> commonestFirst = new ArrayList<>(counts.entrySet());
    commonestFirst.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
    for (Map.Entry<String, Integer> kind : commonestFirst) {
      if (kind.getValue() > 2) {
        keeps(
            best.inputs().stream().filter(timed -> !kindOf(timed).equals(kind.getKey())).toList());
      }
    }
  }

  private static String kindOf(TimedInput timed) {
    return timed.input().kind().name();
  }

  private void removeRuns() {
    for (int length = Integer.highestOneBit(best.inputs().size()); length >= 1; length /= 2) {
      // From the end, since removing an input can renumber the objects of those after it.
      for (int end = best.inputs().size();
          end > 0;
          end = Math.min(end - length, best.inputs().size())) {
        List<TimedInput> fewer = new ArrayList<>(best.inputs());
        fewer.subList(Math.max(0, end - length), end).clear();
        keeps(fewer);
      }
    }
  }

  /** Plays these inputs, and takes them as the best so far if they lead to the same effect. */
  private boolean keeps(List<TimedInput> inputs) {
    if (inputs.size() >= best.inputs().size()
        || (inputs.isEmpty() && attempts > 0)
        || ++attempts > MAX_ATTEMPTS
        || work > MAX_WORK) {
      return false;
    }
    Divergence smaller = play(inputs);
    if (smaller == null) {
      return false;
    }
    // Telling whether it is the same bug plays it twice more.
    work += 2 * smaller.work();
    boolean same =
        hasSameEffect(smaller)
            && new Trials(smaller, effectSignature).pinning(causes).fate() != Trials.Fate.REMAINS;
    best = same ? smaller : best;
    return same;
  }

  private @Nullable Divergence play(List<TimedInput> inputs) {
    LiveFeed feed = new LiveFeed(original.setup());
    feed.drawFrom(new InputList(inputs));
    Match match = new Match(original.program(), original.setup(), original.restraints(), feed);
    try {
      return match.playThrough(original.turn() + GRACE_TURNS)
          ? null
          : Divergence.of(original.program(), original.setup(), original.restraints(), match, feed);
    } catch (LimitReached | LimitExceeded e) {
      return null;
    } finally {
      work += match.work();
    }
  }

  private boolean hasSameEffect(Divergence smaller) {
    TracedDivergence traced = new TracedDivergence(smaller);
    return traced.effect().signature() == effectSignature && traced.suspects().containsAll(causes);
  }
}
