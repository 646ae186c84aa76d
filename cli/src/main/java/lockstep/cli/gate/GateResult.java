package lockstep.cli.gate;

import java.util.List;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Rule;
import lockstep.emulator.report.Severity;
import lockstep.emulator.report.Verdict;

/**
 * A run as the gate judged it: what every report shows.
 *
 * @param shown the findings, and then the suspects, that the baseline did not accept
 * @param accepted the findings that have accepted effects, with those effects alone
 * @param stale baseline entries that accept more than was found, each with the excess as its count
 * @param problems those of the run and those of the gate
 */
public record GateResult(
    Run run,
    List<Finding> shown,
    List<Finding> accepted,
    List<Baseline.Entry> stale,
    List<Problem> problems) {
  public static final int PASSED = 0;
  public static final int FOUND_ERRORS = 1;
  public static final int COULD_NOT_JUDGE = 2;

  public static GateResult of(Run run) {
    Report report = run.report();
    Gate gate = run.gate();
    List<Finding> told = run.findingsAndSuspects();
    if (gate == null) {
      return new GateResult(run, told, List.of(), List.of(), report.problems());
    }
    List<Finding> found = told.stream().map(GateResult::forRelease).toList();
    Baseline.Split split = gate.baseline().split(found);
    // A part of a run proves neither that an entry is stale nor that coverage is too low.
    if (!run.isComplete()) {
      return new GateResult(run, split.fresh(), split.accepted(), List.of(), report.problems());
    }
    List<Problem> shortfall = gate.shortfalls(report.coverage());
    return new GateResult(
        run, split.fresh(), split.accepted(), gate.baseline().stale(found), shortfall);
  }

  private static Finding forRelease(Finding finding) {
    return finding.rule() == Rule.EMULATOR_ONLY ? finding.withSeverity(Severity.ERROR) : finding;
  }

  public Report report() {
    return run.report();
  }

  public List<Finding> findings() {
    return shown.stream().filter(finding -> !finding.isSuspect()).toList();
  }

  public List<Finding> suspects() {
    return shown.stream().filter(Finding::isSuspect).toList();
  }

  /** A desync that the baseline accepts passes the gate, but the map is still not in sync. */
  public Verdict verdict() {
    Verdict played = report().verdict();
    return played == Verdict.IN_SYNC && !problems.isEmpty() ? Verdict.FAILED : played;
  }

  /** Whether the run failed before there was anything to report but the reason. */
  public boolean neverStarted() {
    return report().effort().gameSeconds() == 0
        && shown.isEmpty()
        && accepted.isEmpty()
        && !problems.isEmpty();
  }

  public long count(Severity severity) {
    return findings().stream().filter(finding -> finding.severity() == severity).count();
  }

  public int acceptedEffects() {
    return accepted.stream().mapToInt(finding -> finding.effects().size()).sum();
  }

  public int exitStatus() {
    if (shown.stream().anyMatch(finding -> finding.severity() == Severity.ERROR)) {
      return FOUND_ERRORS;
    }
    return problems.isEmpty() ? PASSED : COULD_NOT_JUDGE;
  }
}
