package lockstep.emulator;

import lockstep.emulator.Options.FailOn;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Severity;

/** Decides which findings and suspects fail a run. */
final class Severities {
  private Severities() {}

  static Report apply(Report report, FailOn failOn) {
    Severity ofSuspects = failOn == FailOn.SUSPECTED ? Severity.ERROR : Severity.WARNING;
    return report
        .withFindings(report.findings().stream().map(each -> lowered(each, failOn)).toList())
        .withSuspects(
            report.suspects().stream().map(each -> each.withSeverity(ofSuspects)).toList());
  }

  private static Finding lowered(Finding finding, FailOn failOn) {
    return failOn == FailOn.CERTAIN && !finding.certain()
        ? finding.withSeverity(Severity.WARNING)
        : finding;
  }
}
