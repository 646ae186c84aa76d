package lockstep.cli.gate;

import java.util.List;
import java.util.stream.Stream;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * What was played, before the gate has judged it.
 *
 * @param gate null unless the command was {@code check}
 */
public record Run(Report report, Shard shard, @Nullable Gate gate) {
  public static Run ungated(Report report) {
    return new Run(report, Shard.WHOLE, null);
  }

  /** Whether every match was played, so that a finding's absence means something. */
  boolean isComplete() {
    return shard.isWhole() && report.problems().isEmpty();
  }

  public Run withProblems(List<Problem> more) {
    Report changed =
        new Report(
            report.findings(),
            report.coverage(),
            report.approximated(),
            Stream.concat(report.problems().stream(), more.stream()).toList(),
            report.notes(),
            report.effort());
    return new Run(changed, shard, gate);
  }
}
