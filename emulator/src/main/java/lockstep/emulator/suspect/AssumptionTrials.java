package lockstep.emulator.suspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lockstep.emulator.assumption.Assumed;
import lockstep.emulator.assumption.Assumption;
import lockstep.emulator.assumption.TestRun;
import lockstep.emulator.coverage.Marks;
import lockstep.emulator.engine.LimitReached;
import lockstep.emulator.engine.Timer;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.match.LiveMatch;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.MatchCheckpoint;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.WorkMeter;
import lockstep.emulator.restraint.KnownDesyncs;
import lockstep.emulator.restraint.Ruling;
import lockstep.lua.code.Code;
import lockstep.lua.host.LimitExceeded;
import lockstep.lua.host.StackEntry;
import lockstep.lua.vm.Closure;

/**
 * Tries the assumptions that one stretch of legal play offers, and those that stack on them.
 *
 * <p>Copying a match costs more than a forced callback, and few assumptions lead to a desync. So
 * one play tries many chains. If it ends badly, they are played again in smaller groups, and a
 * desync counts only when one shows it alone.
 */
final class AssumptionTrials {
  private static final int CHAINS_PER_PLAY = 16;
  private static final int TURNS_PER_PLAY = 200;
  private static final int MAX_PLAYS = 3;
  private static final int MAX_CHECKPOINTS = 6;

  /** A job takes no further checkpoint once its own hold so much. */
  private static final long MAX_CHECKPOINT_BYTES = 24L << 20;

  private final Rules rules;
  private final Job job;
  private final Marks assumedBefore;
  private final long budget;
  private final WorkMeter meter = new WorkMeter();
  private final Marks assumed = new Marks();
  private final Set<Long> effects;
  private final List<Ruling> rulings = new ArrayList<>();
  private final List<Chain> waiting = new ArrayList<>();
  private final Map<StackEntry, SiteDistances.Unreached> behindTests = new HashMap<>();

  /** What all jobs of a search share. */
  record Rules(
      Program program,
      Marks legal,
      SiteDistances distances,
      ImpossibleConditions impossible,
      KnownDesyncs known,
      int maxAssumptions) {}

  /**
   * @param tests those that it is for; with none, the timers that run at the last turn are to
   *     expire
   * @param maxDistance from a site, of the code behind the tests that it turns
   */
  record Job(
      Recording recording, int firstTurn, int lastTurn, List<StackEntry> tests, int maxDistance) {}

  /** With the signatures of the effects that need no diagnosis again. */
  record Result(List<Ruling> rulings, Marks marks, Set<Long> effects, long work) {}

  /** {@code assumedBefore} must not change while it plays. */
  AssumptionTrials(Rules rules, Job job, Marks assumedBefore, Set<Long> effects, long budget) {
    this.rules = rules;
    this.job = job;
    this.assumedBefore = assumedBefore;
    this.effects = new HashSet<>(effects);
    this.budget = budget;
  }

  Result play() {
    Recording legal = job.recording().with(job.recording().checkpoints(), meter);
    try {
      // A client that left could not show what follows from an assumption.
      List<TimedInput> inputs =
          legal.inputs().stream()
              .filter(timed -> timed.turn() <= job.lastTurn() || timed.input().leaver() < 0)
              .toList();
      ForcedPlays plays = new ForcedPlays(findOpenings(legal), inputs);
      long lastWork = meter.total() + budget;
      for (List<Chain> chains = nextChains();
          !chains.isEmpty() && meter.total() < lastWork + (chains.get(0).accused() ? budget : 0);
          chains = nextChains()) {
        attempt(plays, chains);
      }
    } catch (LimitReached | LimitExceeded e) {
      // The legal search has reported the limit of this match.
    }
    return new Result(rulings, assumed, effects, meter.total());
  }

  /** Plays the stretch as it was, and gives that with the checkpoints that it took on the way. */
  private Recording findOpenings(Recording legal) {
    LiveMatch live =
        legal.replay(rules.known().restraintsFor(legal.setup()), legal.inputs(), job.firstTurn());
    Match match = live.match();
    boolean inSync = true;
    while (inSync && match.isOpen() && match.turn() < job.firstTurn() - 1) {
      inSync = live.playNext(job.firstTurn() - 1);
    }
    Scout scout = Scout.attach(live, this::isWanted);
    long dueWork = job.tests().isEmpty() ? Long.MAX_VALUE : 0;
    long bytes = 0;
    for (int taken = 0;
        inSync && match.isOpen() && match.turn() < job.lastTurn();
        inSync = scout.playNext(job.lastTurn())) {
      if (meter.total() >= dueWork && taken < MAX_CHECKPOINTS && live.canTakeCheckpoint()) {
        taken++;
        MatchCheckpoint checkpoint = live.takeCheckpoint();
        bytes += checkpoint.bytes();
        dueWork =
            bytes < MAX_CHECKPOINT_BYTES
                ? 2 * checkpoint.takingWork() + meter.total()
                : Long.MAX_VALUE;
      }
    }
    scout.tests().forEach(opening -> offer(List.of(), opening, match));
    if (job.tests().isEmpty() && inSync) {
      Scout.timersOf(match, this::mayRunNewCode)
          .forEach(opening -> offer(List.of(), opening, match));
      if (waiting.size() > 1 && live.canTakeCheckpoint()) {
        live.takeCheckpoint();
      }
    }
    return live.recording();
  }

  /** The best chain that waits, and others that begin near it and end in other functions. */
  private List<Chain> nextChains() {
    waiting.removeIf(
        chain -> !chain.accused() && chain.last().run() != null && !isNew(chain.last().run()));
    waiting.sort(
        Comparator.comparingInt((Chain chain) -> chain.accused() ? -chain.plays() : chain.plays())
            .thenComparing(Chain::behind, SiteDistances.Unreached.BEST_FIRST));
    List<Chain> chosen = new ArrayList<>();
    Set<Code> functions = new HashSet<>();
    for (Chain chain : waiting) {
      boolean fits =
          chosen.isEmpty()
              || (chosen.size()
                      < CHAINS_PER_PLAY >> (2 * Math.max(chain.plays(), chosen.get(0).plays()))
                  && Math.abs(chain.firstTurn() - chosen.get(0).firstTurn()) <= TURNS_PER_PLAY / 2);
      if (fits && functions.add(chain.last().place().code())) {
        chosen.add(chain);
      }
    }
    waiting.removeAll(chosen);
    return chosen;
  }

  private void attempt(ForcedPlays plays, List<Chain> chains) {
    List<Assumption> all =
        chains.stream()
            .flatMap(chain -> chain.assumptions().stream())
            .distinct()
            .sorted(Comparator.comparingInt(Assumption::turn))
            .toList();
    ForcedPlays.Played played = plays.play(all, rules.known(), this::isWanted);
    List<Assumption> acted = played.match().assumed().stream().map(Assumed::assumption).toList();
    List<Chain> latestFirst =
        chains.stream()
            .filter(chain -> acted.contains(chain.last().assumption()))
            .sorted(Comparator.comparingInt(chain -> -acted.indexOf(chain.last().assumption())))
            .toList();
    boolean settled = chains.size() == 1 || played.ending() == ForcedPlays.Ending.IN_SYNC;
    chains.stream()
        .filter(
            chain ->
                chains.size() > 1
                    && chain.plays() + 1 < MAX_PLAYS
                    && !(settled && latestFirst.contains(chain)))
        .forEach(chain -> waiting.add(chain.again(latestFirst.contains(chain))));
    if (!settled) {
      return;
    }
    stack(played, latestFirst);
    assumed.addAll(played.match().observations().marks());
    if (played.ending() == ForcedPlays.Ending.DESYNC) {
      rulings.addAll(new SuspectProof(plays, chains.get(0), rules.known(), effects).from(played));
    }
  }

  /** Offers what could be assumed next, each on the chain that acted last before it. */
  private void stack(ForcedPlays.Played played, List<Chain> latestFirst) {
    Match match = played.match();
    List<Scout.Opening> openings = new ArrayList<>(played.tests());
    if (played.ending() == ForcedPlays.Ending.IN_SYNC) {
      openings.addAll(Scout.timersOf(match, timer -> isNew(requireNonNull(timer.farStart()))));
    }
    for (Scout.Opening opening : openings) {
      latestFirst.stream()
          .filter(
              chain ->
                  match.assumed().stream()
                      .limit(opening.assumedBefore())
                      .anyMatch(before -> before.assumption().equals(chain.last().assumption())))
          .findFirst()
          .filter(chain -> chain.assumptions().size() < rules.maxAssumptions())
          .filter(
              chain ->
                  waiting.stream().noneMatch(other -> other.last().place().equals(opening.place())))
          .ifPresent(chain -> offer(chain.openings(), opening, match));
    }
  }

  private void offer(List<Scout.Opening> before, Scout.Opening opening, Match match) {
    TestRun run = opening.run();
    if (run == null) {
      waiting.add(Chain.of(before, opening, new SiteDistances.Unreached(job.maxDistance(), 0)));
    } else if (!rules.impossible().includes(run, match.players().size())) {
      waiting.add(Chain.of(before, opening, behind(run)));
    }
  }

  /**
   * Whether it is a test of the author's with a way that nothing has gone, near enough to a site.
   */
  private boolean isWanted(TestRun run) {
    return isNew(run)
        && rules.program().isMapCode(run.code().chunk())
        && !rules.program().isLibrary(run.code(), run.pc())
        && behind(run).distance() <= job.maxDistance();
  }

  private SiteDistances.Unreached behind(TestRun run) {
    return behindTests.computeIfAbsent(
        new StackEntry(run.code(), run.otherWay()),
        way ->
            rules
                .distances()
                .from(way.code(), way.pc(), pc -> !isNew(new StackEntry(way.code(), pc))));
  }

  private boolean mayRunNewCode(Timer timer) {
    return !(timer.callback() instanceof Closure callback)
        || rules.program().isLibrary(callback.code(), 0)
        || isNew(new StackEntry(callback.code(), 0));
  }

  private boolean isNew(TestRun run) {
    return isNew(new StackEntry(run.code(), run.otherWay()));
  }

  private boolean isNew(StackEntry at) {
    return !rules.legal().reached(at.code(), at.pc())
        && !assumedBefore.reached(at.code(), at.pc())
        && !assumed.reached(at.code(), at.pc());
  }
}
