package lockstep.cli.gate;

import java.util.List;
import java.util.stream.Stream;
import lockstep.cli.text.Phrases;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Tally;

/**
 * What {@code check} demands of a run. What ran only under assumptions counts for nothing.
 *
 * @param minCallbackPercent the share of registered callbacks that must have run
 * @param minLinePercent the share of the author's lines that must have run
 */
public record Gate(Baseline baseline, int minCallbackPercent, int minLinePercent) {
  public Gate(Baseline baseline, int minCallbackPercent) {
    this(baseline, minCallbackPercent, 0);
  }

  /** Why the run tested too little, if it did. A map that registered nothing was not tested. */
  List<Problem> shortfalls(Coverage coverage) {
    Tally callbacks = new Tally(coverage.callbacksRun(), coverage.callbacks().size(), 0);
    return Stream.concat(
            shortfall("line", coverage.lines(), minLinePercent),
            shortfall("callback", callbacks, minCallbackPercent))
        .toList();
  }

  private static Stream<Problem> shortfall(String noun, Tally tally, int minPercent) {
    if (tally.percent() >= minPercent) {
      return Stream.empty();
    }
    String message =
        "too little was tested: "
            + Phrases.share(tally.run(), tally.total(), noun)
            + " ran ("
            + tally.percent()
            + "%), and min-"
            + noun
            + "-coverage is "
            + minPercent
            + "%; play more matches or add a scenario";
    return Stream.of(new Problem(message, null));
  }
}
