package lockstep.emulator.campaign;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.diagnosis.Divergence;
import lockstep.emulator.fuzz.Corpus;
import lockstep.emulator.fuzz.Fuzzer;
import lockstep.emulator.input.Lobby;
import lockstep.emulator.match.Observations;
import lockstep.emulator.match.Program;
import lockstep.emulator.natives.Native;
import lockstep.emulator.natives.model.Families;
import lockstep.emulator.replay.Replay;
import lockstep.emulator.replay.ReplayFormat;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Rule;
import lockstep.emulator.report.Severity;

/**
 * The matches of one run, and what they have found.
 *
 * <p>Matches overlap, but are taken in in the order of their dealing, and only when the schedule
 * lets no more begin. So what each starts from does not depend on how many play at once.
 */
public final class Campaign {
  private final Program program;
  private final String mapPath;
  private final boolean singlePlayer;
  private final Workers workers;
  private final Observations observations = new Observations();
  private final FindingSet findingSet;
  private final CoverageMeter coverage;
  private final Set<Problem> problems = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private KnownBugs known = KnownBugs.NONE;
  private Corpus corpus;
  private int matches;
  private int doomedMatches;
  private long turns;

  /** Replays will name the map as {@code mapPath}. */
  public Campaign(Program program, String mapPath, boolean singlePlayer, Workers workers) {
    this.program = program;
    this.mapPath = mapPath;
    this.singlePlayer = singlePlayer;
    this.workers = workers;
    this.findingSet = new FindingSet(program.sources());
    this.coverage = new CoverageMeter(program);
    this.corpus = Corpus.initial(program.script());
    notes.addAll(program.map().notes());
    notes.addAll(program.sources().notes());
  }

  /** A match that has been dealt, and what was known then. */
  private record Underway(Investigation match, Future<Investigation> outcome, KnownBugs known) {
    double share() {
      return outcome.isDone() ? 1 : match.share();
    }
  }

  /** Plays one match. Client 0's text goes to {@code screen}, from the thread that plays it. */
  public void play(MatchPlan plan, Consumer<String> screen) {
    takeIn(start(plan, screen, () -> false));
    findingSet.awaitReplays();
  }

  /**
   * Plays all that the schedule deals. It runs {@code progressed} after each match, and often tells
   * {@code advanced} how much of the run is over.
   */
  public void play(Schedule schedule, Runnable progressed, DoubleConsumer advanced) {
    Deque<Underway> underway = new ArrayDeque<>();
    while (true) {
      MatchPlan plan = underway.size() < schedule.overlap() && !isDoomed() ? schedule.next() : null;
      if (plan != null) {
        underway.add(start(plan, text -> {}, schedule::isTimeUp));
      } else if (!underway.isEmpty()) {
        double played = matches;
        for (Underway match : underway) {
          played += match.share();
        }
        advanced.accept(schedule.share(played));
        if (Workers.endsSoon(underway.element().outcome())) {
          takeIn(underway.remove());
          progressed.run();
        }
      } else {
        findingSet.awaitReplays();
        return;
      }
    }
  }

  private Underway start(MatchPlan plan, Consumer<String> screen, BooleanSupplier timeIsUp) {
    Investigation investigation =
        new Investigation(program, plan, known, corpus, singlePlayer, screen, timeIsUp);
    boolean mustStart = matches == 0;
    return new Underway(
        investigation, workers.start(() -> investigation.carryOut(mustStart)), known);
  }

  /**
   * Whether every match so far failed, and not for any input of the fuzzer's, so that more would
   * too.
   */
  private boolean isDoomed() {
    return matches > 0 && doomedMatches == matches;
  }

  public Report report(int clients, long seed) {
    List<Finding> findings =
        Stream.concat(
                findingSet.findings().stream(),
                Remarks.findings(program, observations.remarks()).stream()
                    .filter(remark -> !repeatsProblem(remark)))
            .toList();

    List<String> allNotes = new ArrayList<>(notes);
    if (findingSet.ignoredCount() > 0) {
      allNotes.add(
          "lockstep-ignore comments set aside "
              + findingSet.ignoredCount()
              + (findingSet.ignoredCount() == 1 ? " effect" : " effects"));
    }
    return new Report(
        findings,
        coverage.of(observations),
        approximated(),
        List.copyOf(problems),
        List.copyOf(allNotes),
        new Effort(matches, clients, turns * (double) Lobby.TURN_MILLIS / 1000, seed));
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

  private void takeIn(Underway match) {
    Investigation done = Workers.await(match.outcome());
    KnownBugs fromOthers = known;
    matches++;
    turns += done.turnsPlayed();
    observations.addAll(done.observations());

    for (Diagnosis diagnosis : done.diagnoses()) {
      // Two matches that overlap may put the same effect down to different lines, as of nested
      // tests.
      if (!fromOthers.mutes(diagnosis) || match.known().mutes(diagnosis)) {
        findingSet.add(diagnosis);
        known = known.with(diagnosis);
        if (known.hasGivenUpOn(diagnosis)) {
          notes.add(
              "the desync at "
                  + diagnosis.finding().cause().position()
                  + " may have more effects than are listed");
        }
      }
    }
    done.spoilt().forEach(diagnosis -> known = known.with(diagnosis));
    notes.addAll(done.notes());
    Problem problem = done.problem();
    if (problem != null) {
      problems.add(problem);
      doomedMatches += done.fatalInput() == null ? 1 : 0;
    }
    Fuzzer fuzzer = done.fuzzer();
    corpus = fuzzer == null ? corpus : corpus.learn(fuzzer, done.fatalInput());
    findingSet.startReplays(this::withReplay, workers);
  }

  private Finding withReplay(Diagnosis.Reproduction shown) {
    Divergence match = shown.divergence();
    Replay replay =
        new Replay(mapPath, label(shown.finding()), match.setup(), match.turn(), match.inputs());
    return shown.finding().withReplay(ReplayFormat.write(replay));
  }

  /** What a replay calls the finding that it shows. */
  public static String label(Finding finding) {
    return finding.rule().id() + " at " + finding.cause().position();
  }

  /** Whether comments in the map accept every effect of a desync. */
  public static boolean isIgnored(Program program, Finding finding) {
    return new FindingSet(program.sources()).kept(finding).isEmpty();
  }
}
