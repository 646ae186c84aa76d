package lockstep.emulator.search.campaign;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.natives.Native;
import lockstep.emulator.game.natives.model.Families;
import lockstep.emulator.map.coverage.Aim;
import lockstep.emulator.map.coverage.Marks;
import lockstep.emulator.map.coverage.NearestValues;
import lockstep.emulator.map.coverage.SourceMeter;
import lockstep.emulator.map.reading.Reading;
import lockstep.emulator.match.Observations;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.Setup;
import lockstep.emulator.match.replay.Replay;
import lockstep.emulator.match.replay.ReplayFormat;
import lockstep.emulator.proof.diagnosis.Remarks;
import lockstep.emulator.proof.diagnosis.Reproduction;
import lockstep.emulator.proof.restraint.ErrorRuling;
import lockstep.emulator.proof.restraint.KnownDesyncs;
import lockstep.emulator.proof.restraint.Ruling;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Rule;
import lockstep.emulator.report.Severity;
import lockstep.emulator.search.fuzz.Fuzzer;
import lockstep.emulator.search.fuzz.Lessons;
import lockstep.emulator.search.fuzz.Tallies;
import lockstep.emulator.search.suspect.SuspectSearch;
import org.jspecify.annotations.Nullable;

/**
 * The matches of one run, and what they have found.
 *
 * <p>Matches overlap, but are taken in in the order of their dealing, and only when the schedule
 * lets no more begin. So what each starts from does not depend on how many play at once.
 */
public final class Campaign {
  /** A search has many short matches, and a report of a large map takes longer than one. */
  private static final long WORK_BETWEEN_REPORTS = 60_000_000;

  /** Even the smallest map gets so much work for its suspects. */
  private static final long MIN_SUSPECT_WORK = 30_000_000;

  /** Of the work of legal play, without its proofs. Watching each test makes a step slower. */
  private static final double SUSPECT_SHARE = 0.1;

  private final Program program;
  private final KnownDesyncs nothingKnown;
  private final Workers workers;
  private final Observations observations = new Observations();
  private final Marks assumed = new Marks();
  private final FindingSet findingSet;
  private final Occasions occasions = new Occasions();
  private final Future<MapStart> start;
  private final NearestValues nearest = new NearestValues();
  private final Set<Problem> problems = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private @Nullable CoverageMeter coverage;
  private KnownDesyncs known;
  private final Tallies tallies;
  private Lessons lessons;
  private Suspicion suspicion = Suspicion.NONE;
  private int matches;
  private int doomedMatches;
  private long turns;
  private int longestTurns;
  private int timedTurns;
  private long work;
  private long reportedWork;
  private long playWork;
  private Effort.Stop stop = Effort.Stop.AS_PLANNED;
  private Effort.@Nullable Game game;

  /** It reads the map as it starts in {@code lobby}. Replays will name it as {@code mapPath}. */
  public Campaign(
      Program program, Setup lobby, String mapPath, boolean singlePlayer, Workers workers) {
    this.program = program;
    this.start = Workers.startBeside(() -> MapStart.of(program, lobby));
    this.nothingKnown = KnownDesyncs.none(singlePlayer, () -> reading().doubts());
    this.known = nothingKnown;
    this.workers = workers;
    this.findingSet = new FindingSet(program, mapPath);

    this.lessons = Lessons.initial(program.script());
    this.tallies = Tallies.of(program::isMapCode);
    notes.addAll(program.map().notes());
    notes.addAll(program.sources().notes());
  }

  /** Which of the doubts of the reading a report has as suspects. */
  public enum Suspicion {
    NONE,
    UNPLAYED,
    ALL
  }

  /** A match that has been dealt. */
  private record Underway(Investigation match, Future<Investigation> outcome) {
    double share() {
      return outcome.isDone() ? 1 : match.share();
    }
  }

  /** From now on, tours begin with what this code names. */
  public void aimAt(Aim aim) {
    lessons = lessons.aimedAt(aim, program.script());
  }

  /** Plays one match. Client 0's text goes to {@code screen}, from the thread that plays it. */
  public void play(MatchPlan plan, Consumer<byte[]> screen) {
    takeIn(start(plan, List.of(), screen, () -> false));
    // A saved match is reported as its file has it.
    if (plan.replayName() == null) {
      findingSet.startShrinking(workers);
    }
    findingSet.awaitShrinking();
  }

  /**
   * Plays all that the schedule deals. It runs {@code progressed} as matches end, and often tells
   * {@code advanced} how much of the run is over.
   */
  public void play(Schedule schedule, Runnable progressed, DoubleConsumer advanced) {
    Deque<Underway> underway = new ArrayDeque<>();
    while (true) {
      MatchPlan plan = underway.size() < schedule.overlap() && !isDoomed() ? schedule.next() : null;
      if (plan != null) {
        underway.add(start(plan, underway, text -> {}, schedule::isTimeUp));
      } else if (!underway.isEmpty()) {
        double played = matches;
        for (Underway match : underway) {
          played += match.share();
        }
        advanced.accept(schedule.share(played));
        if (Workers.endsSoon(underway.element().outcome())) {
          Investigation done = takeIn(underway.remove());
          findingSet.startShrinking(workers);
          schedule.learn(done.result());
          game = schedule.game();
          if (isWorthReporting(done)) {
            reportedWork = work;
            progressed.run();
          }
        }
      } else {
        stop = isDoomed() ? Effort.Stop.AS_PLANNED : schedule.stop();
        observations.falseStart().ifPresent(problems::add);
        findingSet.awaitShrinking();
        return;
      }
    }
  }

  /**
   * Looks behind the conditions that the schedule's matches never met, in at most as much time
   * again. It tells {@code advanced} how much of that is spent, and stops early once {@code
   * timeIsUp}.
   */
  public void findSuspects(
      Schedule schedule,
      Aim aim,
      int maxAssumptions,
      BooleanSupplier timeIsUp,
      Runnable progressed,
      DoubleConsumer advanced) {
    SuspectSearch search =
        new SuspectSearch(
            program,
            HistoryRecorder.of(schedule.stretches(), observations.marks(), known),
            maxAssumptions,
            assumed);
    search.aimAt(aim);
    search.run(
        Math.max(MIN_SUSPECT_WORK, (long) (SUSPECT_SHARE * playWork)),
        workers::runAll,
        ruling -> {
          // One that needs no assumption must not lie beyond the end of matches whose length was
          // given.
          if (ruling.finding().isSuspect()
              || longestTurns > 0
              || ruling.diagnosis().divergence().turn() <= timedTurns) {
            findingSet.add(ruling);
            occasions.add(ruling);
            findingSet.startShrinking(workers);
            progressed.run();
          }
        },
        share -> {
          advanced.accept(share);
          return !timeIsUp.getAsBoolean();
        });
    findingSet.awaitShrinking();
  }

  /**
   * Plays saved matches, each on its own and after the search, on which they have no influence. One
   * that the search has just made again is left out. So a run that follows another on the same map
   * finds exactly what that did, whatever replays it saved.
   */
  public void playSaved(Map<String, Replay> byName, Runnable progressed) {
    Set<String> played =
        findingSet.replays().stream()
            .map(ReplayFormat::identityOf)
            .collect(Collectors.toCollection(HashSet::new));
    Map<Replay, Future<Investigation>> underway = new LinkedHashMap<>();
    byName.forEach(
        (name, replay) -> {
          if (played.add(ReplayFormat.identityOf(replay))) {
            Investigation match =
                new Investigation(
                    program,
                    MatchPlan.of(replay, name),
                    new MatchRulings(nothingKnown, List.of()),
                    lessons,
                    tallies,
                    text -> {},
                    () -> false);
            underway.put(replay, workers.start(() -> match.carryOut(false)));
          }
        });
    underway.forEach(
        (replay, outcome) -> {
          Investigation done = Workers.await(outcome);
          count(done);
          notes.addAll(done.rulings().known().notes());
          done.rulings()
              .findings()
              .forEach(
                  found ->
                      findingSet.add(
                          new Reproduction(
                              found, replay.setup(), replay.lastTurn(), replay.inputs()),
                          null));
          progressed.run();
        });
  }

  private Underway start(
      MatchPlan plan,
      Collection<Underway> earlier,
      Consumer<byte[]> screen,
      BooleanSupplier timeIsUp) {
    MatchRulings rulings =
        new MatchRulings(known, earlier.stream().map(other -> other.match().rulings()).toList());
    Investigation investigation =
        new Investigation(program, plan, rulings, lessons, tallies, screen, timeIsUp);

    boolean mustStart = matches == 0;
    return new Underway(investigation, workers.start(() -> investigation.carryOut(mustStart)));
  }

  /**
   * Whether every match so far failed, and not for any input of the fuzzer's, so that more would
   * too.
   */
  private boolean isDoomed() {
    return matches > 0 && doomedMatches == matches;
  }

  public Reading reading() {
    return Workers.await(start).reading();
  }

  private CoverageMeter coverage() {
    if (coverage == null) {
      coverage = new CoverageMeter(program, Workers.await(start), nearest);
    }
    return coverage;
  }

  /** From now on its reports have at least these of the reading's doubts as suspects. */
  public void suspect(Suspicion wanted) {
    suspicion = wanted.compareTo(suspicion) > 0 ? wanted : suspicion;
  }

  /** Plays nothing, but reports the start from which the map was read, and all doubts. */
  public void scan() {
    MapStart started = Workers.await(start);
    observations.addAll(started.observations());
    Stream.ofNullable(started.problem()).forEach(problems::add);
    observations.falseStart().ifPresent(problems::add);
    matches = 1;
    turns = MapStart.TURNS;
    stop = Effort.Stop.ONLY_READ;
    suspect(Suspicion.ALL);
  }

  /** Adds a warning to its reports. */
  public void note(String sentence) {
    notes.add(sentence);
  }

  public FindingSet findingSet() {
    return findingSet;
  }

  public Occasions occasions() {
    return occasions;
  }

  /** As of the last report. */
  public SourceMeter sourceMeter() {
    return coverage().source();
  }

  public Report report(int clients, long seed) {
    List<Finding> findings =
        Stream.concat(
                findingSet.findings().stream(),
                Remarks.findings(program, observations.remarks()).stream())
            .filter(finding -> !repeatsProblem(finding))
            .toList();

    List<Finding> suspects = new ArrayList<>(findingSet.suspects());
    List<Finding> named = Stream.concat(findings.stream(), suspects.stream()).toList();
    Coverage covered = coverage().of(observations, assumed, findingSet.ignoredCauses(), named);
    if (suspicion != Suspicion.NONE && !isDoomed()) {
      suspects.addAll(coverage().suspects().beyond(named, suspicion == Suspicion.ALL));
    }
    Set<String> allNotes = new LinkedHashSet<>(notes);
    allNotes.addAll(known.notes());
    allNotes.addAll(findingSet.notes());
    return new Report(
        findings,
        covered,
        approximated(),
        List.copyOf(problems),
        List.copyOf(allNotes),
        new Effort(matches, clients, seconds(turns), seed, seconds(longestTurns), stop, game),
        List.copyOf(suspects),
        observations
            .costs()
            .worst(code -> program.isMapCode(code.chunk()), program.sources()::definition),
        program.map().basis());
  }

  private static double seconds(long turnCount) {
    return turnCount * (double) Lobby.TURN_MILLIS / 1000;
  }

  private boolean isWorthReporting(Investigation done) {
    return !done.isOpenEnded()
        || matches == 1
        || !done.rulings().findings().isEmpty()
        || work - reportedWork >= WORK_BETWEEN_REPORTS;
  }

  private List<String> approximated() {
    List<Native> natives = Families.table().natives();
    List<String> names = new ArrayList<>();
    for (int index : observations.nativesCalled().stream().toArray()) {
      if (natives.get(index).fidelity() != Native.Fidelity.MODELLED) {
        names.add(natives.get(index).declaration().name());
      }
    }
    Collections.sort(names);
    return List.copyOf(names);
  }

  /** The error that keeps a map from starting is told once, as the problem. */
  private boolean repeatsProblem(Finding remark) {
    return remark.rule() == Rule.SCRIPT_ERROR
        && remark.severity() == Severity.WARNING
        && problems.stream()
            .anyMatch(problem -> remark.cause().position().equals(problem.position()));
  }

  private Investigation takeIn(Underway match) {
    Investigation done = Workers.await(match.outcome());
    count(done);
    for (Ruling ruling : done.rulings().desyncs()) {
      findingSet.add(ruling);
      known = known.with(ruling);
    }
    for (ErrorRuling ruling : done.rulings().errors()) {
      findingSet.add(ruling);
      known = known.with(ruling);
    }
    done.leaks().forEach(findingSet::add);
    doomedMatches += done.problem() != null && done.fatalInput() == null ? 1 : 0;
    Fuzzer fuzzer = done.fuzzer();
    if (fuzzer != null) {
      lessons = lessons.learn(fuzzer, done.fatalInput());
      nearest.addAll(fuzzer.novelty().nearest());
    }
    PlayedMatch played = done.result().played();
    workers.fit(played == null ? 0 : played.bytes());
    occasions.add(known);
    return done;
  }

  private void count(Investigation done) {
    done.rulings().desyncs().forEach(occasions::add);
    occasions.add(done.rulings().known());
    matches++;
    turns += done.newTurns();
    work += done.result().work() + done.result().proofWork();
    playWork += done.result().work();
    longestTurns = done.isOpenEnded() ? Math.max(longestTurns, done.lastTurn()) : longestTurns;
    timedTurns = Math.max(timedTurns, done.lastTurn());
    if (done.hasAssumptions()) {
      assumed.addAll(done.observations().marks());
      return;
    }
    observations.addAll(done.observations());
    notes.addAll(done.notes());
    Problem problem = done.problem();
    if (problem != null) {
      problems.add(problem);
    }
  }
}
