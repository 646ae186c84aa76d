package lockstep.emulator.report;

import java.util.List;

/**
 * The result of a run.
 *
 * @param approximated the natives that ran on their declaration alone, sorted
 * @param problems what kept the map, or some of its matches, from being judged
 * @param notes warnings about the run that are not findings, such as a stale build
 */
public record Report(
    List<Finding> findings,
    Coverage coverage,
    List<String> approximated,
    List<Problem> problems,
    List<String> notes,
    Effort effort) {
  /** The report of a run that never started. */
  public static Report failed(Problem problem) {
    return new Report(
        List.of(), Coverage.NONE, List.of(), List.of(problem), List.of(), new Effort(0, 0, 0, 0));
  }

  /** A desync is one whatever its severity; "in sync" needs every match played to its end. */
  public Verdict verdict() {
    if (findings.stream().anyMatch(finding -> finding.rule().isDesync())) {
      return Verdict.DESYNC;
    }
    return problems.isEmpty() ? Verdict.IN_SYNC : Verdict.FAILED;
  }

  /** The findings that fail the run. */
  public List<Finding> errors() {
    return findings.stream().filter(finding -> finding.severity() == Severity.ERROR).toList();
  }
}
