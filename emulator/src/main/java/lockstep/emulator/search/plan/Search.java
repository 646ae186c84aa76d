package lockstep.emulator.search.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import lockstep.emulator.core.state.Fingerprint;
import lockstep.emulator.game.variation.Authorship;
import lockstep.emulator.map.coverage.Aim;
import lockstep.emulator.match.Setup;
import lockstep.emulator.report.Effort;
import lockstep.emulator.search.campaign.MatchPlan;
import lockstep.emulator.search.campaign.PlayedMatch;
import lockstep.emulator.search.campaign.TalliedCheckpoint;
import lockstep.emulator.search.fuzz.Activity;
import lockstep.emulator.search.fuzz.Assignment;
import lockstep.emulator.search.fuzz.Fuzzer;
import lockstep.emulator.search.fuzz.Move;
import lockstep.emulator.search.fuzz.Routine;
import lockstep.emulator.search.plan.Budget.Purpose;
import org.jspecify.annotations.Nullable;

/**
 * The default run: it opens games, plays the best to its end, tours the map from the moments of
 * those, and follows near misses. The game is dealt whenever it can go on, and the other jobs share
 * the rest of the work.
 *
 * <p>All that it decides follows from the results of earlier jobs, taken in their order, so neither
 * the clock nor the number of threads changes it, unless there is a deadline.
 */
public final class Search implements GuidedSchedule {
  /** A stretch of the game is as long as the jobs that are played beside it. */
  private static final int OVERLAP = 4;

  /** The clients of the matches that overlap must fit in this. */
  private static final long MAX_BYTES = 160L << 20;

  /** A job that finds nothing counts so many times against its purpose's share. */
  private static final int IN_VAIN_MULTIPLE = 3;

  private static final int OTHER_POLICY_PERIOD = 8;
  private static final int MAX_OFFERED_CHECKPOINTS = 5;

  /** The number of the lobby in which nobody does anything. */
  private static final int IDLE_LOBBY = 3;

  private final Setups setups;
  private final Budget budget;
  private final SplittableRandom random;
  private final @Nullable Deadline deadline;
  private final NearMisses nearMisses;
  private final Firsts firsts;
  private final Games games;
  private final Tours tours = new Tours();
  private final CheckpointPool pool = new CheckpointPool();
  private final Deque<Dealt> underway = new ArrayDeque<>();
  private int lobbies;
  private int learnt;

  private long bytesPerClient = 1;
  private long openingWorkPerClient;
  private Effort.Stop stop = Effort.Stop.BUDGET;

  /** The purpose is null for a stretch of the game that has its claim. */
  private record Dealt(Job job, @Nullable Purpose purpose, MatchPlan plan, long booked) {}

  /** With a deadline it goes on until that, and otherwise within its share of the effort. */
  public Search(
      Authorship authorship,
      Setups setups,
      long seed,
      double effort,
      int shardCount,
      @Nullable Deadline deadline) {
    this.setups = setups;
    this.random = new SplittableRandom(Fingerprint.mix(seed, setups.nextIndex()));
    this.budget = new Budget(effort, shardCount);
    this.deadline = deadline;
    this.nearMisses = new NearMisses(authorship);
    this.firsts = new Firsts(nearMisses);
    this.games = new Games(budget, setups.usualClients(), this::offerToTours);
  }

  @Override
  public @Nullable MatchPlan next() {
    if (lobbies > 0 && isTimeUp()) {
      stop = Effort.Stop.TIME;
      return null;
    }
    boolean dry = deadline == null && budget.isDry(nearMisses.hasAny());
    Job game = games.claimed();
    if (game != null) {
      return deal(game, null);
    } else if (deadline == null && lobbies > 0 && budget.isSpent()) {
      stop = Effort.Stop.BUDGET;
      return null;
    }
    stop = Effort.Stop.NOTHING_NEW;

    for (Purpose purpose : budget.neediest()) {
      boolean isOwed =
          purpose == Purpose.OPENINGS
              ? !setups.hasDealtAllKinds()
              : purpose == Purpose.OTHER_GAMES && !budget.isLongDry();
      Job job = !dry || isOwed ? jobFor(purpose, dry) : null;
      if (job != null) {
        return deal(job, purpose);
      }
    }
    return null;
  }

  private @Nullable Job jobFor(Purpose purpose, boolean dry) {
    return switch (purpose) {
      case OPENINGS -> games.open(lobbies++ == IDLE_LOBBY ? Activity.IDLE : Activity.OPENING);
      case TOURS -> tours.next(random, (double) budget.jobWork());
      case OTHER_GAMES -> dry ? games.longOne() : games.other();
      case NEAR_MISSES -> nearMisses.next(random, (double) budget.jobWork());
    };
  }

  private MatchPlan deal(Job job, @Nullable Purpose purpose) {
    Moment from = job.from();
    Setup setup = from == null ? setups.next(this::affords) : from.match().setup();
    long work =
        (from == null
                ? budget.openingWork()
                : budget.jobWork() * (purpose == null ? OVERLAP - 1 : 1))
            * setup.seating().seats().size()
            / setups.usualClients();
    Assignment assignment =
        new Assignment(job.activity(), random.nextLong(), job.moves(), work, job.memory());
    MatchPlan plan =
        from == null
            ? MatchPlan.fromStart(setup, job.lastTurn(), assignment)
            : resuming(
                from,
                job.lastTurn(),
                assignment,
                purpose == Purpose.TOURS || purpose == Purpose.NEAR_MISSES);
    underway.add(new Dealt(job, purpose, plan, work));
    book(purpose, work);
    return plan;
  }

  /** Whether a lobby of so many clients fits the budget and the heap. */
  private boolean affords(int clients) {
    return budget.affords((double) clients * openingWorkPerClient)
        && clients * bytesPerClient <= MAX_BYTES / 2;
  }

  /** What one policy of restraint hides, another shows. So some jobs take another. */
  private MatchPlan resuming(
      Moment from, int lastTurn, Assignment assignment, boolean mayChangePolicy) {
    PastMatch parent = from.match();
    List<TalliedCheckpoint> checkpoints = new ArrayList<>(parent.checkpointsThrough(from.turn()));
    if (checkpoints.size() > MAX_OFFERED_CHECKPOINTS) {
      checkpoints.subList(1, checkpoints.size() - MAX_OFFERED_CHECKPOINTS + 1).clear();
    }
    Setup setup = parent.setup();
    if (mayChangePolicy
        && random.nextInt(checkpoints.isEmpty() ? 2 : OTHER_POLICY_PERIOD) == 0
        && parent.workPerTurn() * from.turn() < budget.jobWork()) {
      setup = setup.withRestraintPolicy(setups.anyPolicy(random));
      checkpoints.clear();
    }
    return new MatchPlan(
        setup,
        parent.inputsThrough(from.turn()),
        from.turn(),
        Math.max(1, lastTurn - from.turn()),
        assignment,
        checkpoints,
        null,
        checkpoints.isEmpty() ? null : parent.restraints());
  }

  @Override
  public void aimAt(Aim aim) {
    nearMisses.aimAt(aim);
  }

  @Override
  public IntFunction<List<TalliedCheckpoint>> adopt(PlayedMatch played, Fuzzer fuzzer) {
    PastMatch match = PastMatch.adopted(played);
    played.checkpoints().forEach(checkpoint -> match.add(pool.keep(checkpoint)));
    if (firsts.add(match, 0, played, fuzzer) && played.ending() != PlayedMatch.Ending.FINAL) {
      tours.add(new Moment(match, played.lastTurn()), false);
      games.adopt(new Moment(match, played.lastTurn()));
    }
    setups.learn(played);
    return match::checkpointsThrough;
  }

  @Override
  public void learn(Result result) {
    Dealt dealt = underway.remove();
    PlayedMatch played = result.played();
    Fuzzer fuzzer = result.fuzzer();
    boolean discovered = false;
    if (played != null && fuzzer != null) {
      PastMatch match = remember(dealt, played, fuzzer);
      discovered = firsts.add(match, dealt.plan().leadTurns(), played, fuzzer);
      discovered |= setups.learn(played);
      int clients = match.setup().seating().seats().size();
      bytesPerClient = Math.max(bytesPerClient, played.bytes() / clients);
      if (dealt.job().from() == null) {
        openingWorkPerClient = played.matchWork() / clients;
        tours.add(
            new Moment(match, Math.min(Routine.FIRST_TURN - 1, played.lastTurn())), learnt == 0);
      }
      dealt.job().sequel().accept(new Job.Done(match, played, fuzzer, discovered));
    }
    learnt++;
    Moment head = games.head();
    if (head != null) {
      head.match().checkpointsThrough(head.turn()).stream()
          .reduce((a, b) -> b)
          .ifPresent(pool::keep);
    }

    boolean hasMoreToTry =
        dealt.purpose() == Purpose.OPENINGS
            && fuzzer != null
            && fuzzer.routine().hasUntriedAnswer();
    boolean isInVain = dealt.purpose() != null && !discovered && !hasMoreToTry;
    book(dealt.purpose(), result.work() * (isInVain ? IN_VAIN_MULTIPLE : 1) - dealt.booked());
    boolean searched = dealt.purpose() != null && dealt.purpose() != Purpose.OTHER_GAMES;
    budget.spend(result.work(), result.proofWork(), searched, discovered || result.desyncs() > 0);
  }

  private void offerToTours(Job.Done done) {
    if (done.isOpen()) {
      tours.add(done.end(), done.discovered());
    }
  }

  private void book(@Nullable Purpose purpose, long work) {
    if (purpose == null) {
      budget.bookForGame(work);
    } else {
      budget.book(purpose, work);
    }
  }

  private PastMatch remember(Dealt dealt, PlayedMatch played, Fuzzer fuzzer) {
    Moment from = dealt.job().from();
    List<Move> moves =
        new ArrayList<>(from == null ? List.of() : from.match().movesThrough(from.turn()));
    moves.addAll(fuzzer.moves());
    PastMatch match = new PastMatch(played, moves);
    PastMatch parent =
        from != null && from.match().setup().equals(match.setup()) ? from.match() : null;

    for (TalliedCheckpoint checkpoint : played.checkpoints()) {
      boolean isOwn = checkpoint.turn() > dealt.plan().leadTurns();
      if (isOwn && !fuzzer.leadsOn() && played.ending() != PlayedMatch.Ending.DESYNC) {
        continue;
      }
      CheckpointPool.Slot slot = pool.keep(checkpoint);
      match.add(slot);
      if (parent != null && !isOwn) {
        parent.add(slot);
      }
    }
    return match;
  }

  @Override
  public int overlap() {
    long fitting = MAX_BYTES / (bytesPerClient * setups.usualClients());
    int overlap = learnt == 0 ? 1 : (int) Math.max(2, Math.min(OVERLAP, fitting));
    return deadline == null ? overlap : Math.min(overlap, deadline.maxOverlap());
  }

  @Override
  public double share(double matchesPlayed) {
    return deadline == null ? budget.share() : deadline.share();
  }

  @Override
  public boolean isTimeUp() {
    return deadline != null && deadline.hasPassed();
  }

  @Override
  public Effort.Stop stop() {
    return stop;
  }

  @Override
  public Effort.@Nullable Game game() {
    return games.summary();
  }

  @Override
  public List<Stretch> stretches() {
    return firsts.stretches();
  }
}
