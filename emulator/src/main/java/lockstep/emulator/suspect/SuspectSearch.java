package lockstep.emulator.suspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import lockstep.emulator.assumption.TestRun;
import lockstep.emulator.coverage.Aim;
import lockstep.emulator.coverage.ControlFlow;
import lockstep.emulator.coverage.Marks;
import lockstep.emulator.match.Program;
import lockstep.emulator.restraint.Ruling;
import lockstep.lua.code.Chunk;
import lockstep.lua.code.Code;
import lockstep.lua.host.StackEntry;

/**
 * Takes the author's tests that have only ever gone one way, those that lead to a variation site
 * first, and deals them out to trials until the budget is spent.
 *
 * <p>Trials play in batches, and each starts from what the earlier batches found. So the result
 * does not depend on how many play at once.
 */
public final class SuspectSearch {
  /**
   * First those that are aimed at, then those near a site, those that lead to one, and the rest.
   */
  private static final List<Integer> MAX_DISTANCES =
      List.of(
          SiteDistances.AIMED,
          SiteDistances.REACHED_SITE - 1,
          SiteDistances.FAR - 1,
          SiteDistances.FAR);

  private static final int TURNS_PER_JOB = 400;
  private static final int JOBS_PER_BATCH = 4;

  /** Unless few jobs are left, each may take about this share of what remains of the budget. */
  private static final int JOB_SHARES = 4 * JOBS_PER_BATCH;

  private final Program program;
  private final LegalPlay legal;
  private final int maxAssumptions;
  private final Marks assumed;
  private final Set<Long> effects = new HashSet<>();
  private Aim aim = Aim.NONE;

  /** Plays some jobs, perhaps at once, and gives their results in order. */
  public interface Runner {
    <T> List<T> runAll(List<Callable<T>> jobs);
  }

  private record Target(StackEntry test, SiteDistances.Unreached behind) {}

  /** What runs under assumptions is added to {@code assumed}. */
  public SuspectSearch(Program program, LegalPlay legal, int maxAssumptions, Marks assumed) {
    this.assumed = assumed;
    this.program = program;
    this.legal = legal;
    this.maxAssumptions = maxAssumptions;
  }

  /** The tests before this code will come first. */
  public void aimAt(Aim code) {
    aim = code;
  }

  /**
   * Gives each desync to {@code found}. One that turned out to need no assumption is a finding.
   *
   * @param budget in the steps of a {@link WorkMeter}
   * @param goesOn hears the share of the budget that is spent, and may end the search
   */
  public void run(long budget, Runner runner, Consumer<Ruling> found, DoublePredicate goesOn) {
    Set<Chunk> chunks = legal.marks().chunks();
    AssumptionTrials.Rules rules =
        new AssumptionTrials.Rules(
            program,
            legal.marks(),
            SiteDistances.of(program, legal.marks(), aim),
            ImpossibleConditions.of(chunks),
            legal.known(),
            maxAssumptions);
    Deque<AssumptionTrials.Job> waiting = jobs(rules.distances());
    long spent = 0;
    while (!waiting.isEmpty() && spent < budget && goesOn.test((double) spent / budget)) {
      long share =
          (budget - spent) / Math.min(JOB_SHARES, waiting.size()) + budget / (4 * JOB_SHARES);
      List<Callable<AssumptionTrials.Result>> batch = new ArrayList<>();
      while (!waiting.isEmpty() && batch.size() < JOBS_PER_BATCH) {
        AssumptionTrials.Job job = waiting.remove();
        if (job.tests().isEmpty() || job.tests().stream().anyMatch(this::isStillOneWay)) {
          batch.add(new AssumptionTrials(rules, job, assumed, effects, share)::play);
        }
      }
      for (AssumptionTrials.Result result : runner.runAll(batch)) {
        spent += result.work();
        assumed.addAll(result.marks());
        effects.addAll(result.effects());
        result.rulings().forEach(found);
      }
    }
  }

  private Deque<AssumptionTrials.Job> jobs(SiteDistances distances) {
    List<Target> targets = targets(distances);
    Deque<AssumptionTrials.Job> jobs = new ArrayDeque<>();
    int done = SiteDistances.AIMED - 1;
    for (int maxDistance : MAX_DISTANCES) {
      int minDistance = done + 1;
      // Tests that first ran close together share a job, and with it the cost of getting there.
      targets.stream()
          .filter(
              target ->
                  target.behind().distance() >= minDistance
                      && target.behind().distance() <= maxDistance)
          .map(Target::test)
          .collect(
              Collectors.groupingBy(
                  test -> List.of(firstRun(test).stretch(), firstRun(test).turn() / TURNS_PER_JOB),
                  LinkedHashMap::new,
                  Collectors.toList()))
          .values()
          .forEach(tests -> jobs.add(jobFor(tests, maxDistance)));
      if (done == SiteDistances.AIMED) {
        legal
            .ends()
            .forEach(
                end ->
                    jobs.add(
                        new AssumptionTrials.Job(
                            end.recording(),
                            end.turn(),
                            end.turn(),
                            List.of(),
                            SiteDistances.FAR - 1)));
      }
      done = maxDistance;
    }
    return jobs;
  }

  private AssumptionTrials.Job jobFor(List<StackEntry> tests, int maxDistance) {
    IntSummaryStatistics turns =
        tests.stream().mapToInt(test -> firstRun(test).turn()).summaryStatistics();
    return new AssumptionTrials.Job(
        firstRun(tests.get(0)).recording(), turns.getMin(), turns.getMax(), tests, maxDistance);
  }

  private boolean isStillOneWay(StackEntry test) {
    return Arrays.stream(ControlFlow.successors(test.code(), test.pc()))
        .anyMatch(
            way -> !legal.marks().reached(test.code(), way) && !assumed.reached(test.code(), way));
  }

  private LegalPlay.Moment firstRun(StackEntry test) {
    return requireNonNull(legal.firstRuns().get(test));
  }

  private List<Target> targets(SiteDistances distances) {
    Marks marks = legal.marks();
    List<Target> targets = new ArrayList<>();
    for (StackEntry test : legal.firstRuns().keySet()) {
      Code code = test.code();
      int[] unreached =
          Arrays.stream(ControlFlow.successors(code, test.pc()))
              .filter(way -> !marks.reached(code, way))
              .toArray();
      if (unreached.length == 1
          && TestRun.canBeTurned(code, test.pc())
          && !program.isLibrary(code, test.pc())) {
        targets.add(
            new Target(test, distances.from(code, unreached[0], at -> marks.reached(code, at))));
      }
    }
    targets.sort(Comparator.comparing(Target::behind, SiteDistances.Unreached.BEST_FIRST));
    return targets;
  }
}
