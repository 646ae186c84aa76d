package lockstep.cli.format;

import java.util.List;
import java.util.Optional;
import lockstep.cli.gate.Change;
import lockstep.cli.gate.GateResult;
import lockstep.cli.text.Phrases;
import lockstep.emulator.report.Reach;
import lockstep.emulator.report.SourceCoverage;
import lockstep.emulator.report.Tally;

/** In words, how much ran of what has changed since the base. */
record ChangeText(Tally tally, List<Change.ChangedLine> notRun) {
  /** Empty if the run had no base. */
  static Optional<ChangeText> of(GateResult outcome) {
    SourceCoverage coverage = outcome.report().coverage().source();
    return Optional.ofNullable(outcome.run().change())
        .filter(change -> !outcome.neverStarted())
        .map(change -> new ChangeText(change.tally(coverage), change.notRun(coverage)));
  }

  String headline() {
    if (tally.total() == 0) {
      return "no line that can run has changed";
    }
    return count()
        + " ran"
        + (tally.assumed() == 0 ? "" : ", and " + tally.assumed() + " more under assumptions");
  }

  String count() {
    return Phrases.share(tally.run(), tally.total(), "changed line");
  }

  static String outcome(Change.ChangedLine line) {
    return line.reach() == Reach.ASSUMED ? "ran only under assumptions" : "never ran";
  }

  static String address(Change.ChangedLine line) {
    return line.file() + ":" + line.line();
  }
}
