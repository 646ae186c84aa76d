package lockstep.emulator.proof.shrinking;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lockstep.emulator.game.input.TimedInput;
import lockstep.emulator.match.CheckpointPolicy;
import lockstep.emulator.match.LiveMatch;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.MatchCheckpoint;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.WorkMeter;

/**
 * The checkpoints of a shrinker's latest attempts. Most attempts begin alike, with the wait for a
 * game to start, and in a heavy map that wait is most of their cost.
 */
final class Beginnings {
  private static final CheckpointPolicy POLICY = new CheckpointPolicy(2, 24L << 20);
  private static final CheckpointPolicy ATTEMPTS = new CheckpointPolicy(3, 48L << 20);

  private final WorkMeter meter;
  private final Deque<Recording> attempts = new ArrayDeque<>();
  private long takingWork;

  Beginnings(Recording first, WorkMeter meter) {
    this.meter = meter;
    this.takingWork =
        first.checkpoints().stream()
            .mapToLong(MatchCheckpoint::takingWork)
            .min()
            .orElse(CheckpointPolicy.firstTakingWork(first.program()));
  }

  /** The match that spares these inputs the most work, which may be the best so far. */
  @SuppressWarnings("ReferenceEquality")
  Recording nearest(Recording best, List<TimedInput> inputs, int turn) {
    Recording nearest =
        Stream.concat(Stream.of(best), attempts.stream())
            .max(Comparator.comparingLong(each -> each.sparedWork(inputs, turn)))
            .orElseThrow();
    if (attempts.removeIf(each -> each == nearest)) {
      attempts.addFirst(nearest);
    }
    return nearest.with(nearest.checkpoints(), meter);
  }

  /** As {@link LiveMatch#playThrough}, and takes checkpoints on the way. */
  boolean play(LiveMatch live, int lastTurn, Predicate<Match> isDone) {
    List<MatchCheckpoint> own = new ArrayList<>();
    boolean inSync = true;
    while (inSync
        && live.match().turn() < lastTurn
        && live.match().isOpen()
        && !isDone.test(live.match())) {
      long since = meter.total();
      CheckpointPolicy.Need need =
          live.match().turn() < 0 ? CheckpointPolicy.Need.SOON : CheckpointPolicy.Need.LIKELY;
      Predicate<Match> isDue = match -> need.isDue(meter.total() - since, takingWork);
      inSync = live.playThrough(lastTurn, isDone.or(isDue));
      if (inSync && isDue.test(live.match()) && live.canTakeCheckpoint()) {
        POLICY.makeRoom(own, MatchCheckpoint::bytes).forEach(live::forget);
        own.add(live.takeCheckpoint());
        takingWork = own.get(own.size() - 1).takingWork();
      }
    }
    if (!own.isEmpty()) {
      while (!ATTEMPTS.hasRoom(List.copyOf(attempts), Beginnings::bytesOf)) {
        attempts.removeLast();
      }
      attempts.addFirst(live.recording());
    }
    return inSync;
  }

  private static long bytesOf(Recording attempt) {
    return attempt.checkpoints().stream().mapToLong(MatchCheckpoint::bytes).sum();
  }
}
