package lockstep.cli.gate;

import java.util.Optional;
import lockstep.cli.text.Phrases;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Problem;

/**
 * What {@code check} demands of a run.
 *
 * @param minCallbackPercent the share of registered callbacks that must have run
 */
public record Gate(Baseline baseline, int minCallbackPercent) {
  /** Why the run tested too little, if it did. A map that registered nothing was not tested. */
  Optional<Problem> shortfall(Coverage coverage) {
    int registered = coverage.callbacks().size();
    long percent = registered == 0 ? 0 : 100L * coverage.callbacksRun() / registered;
    if (percent >= minCallbackPercent) {
      return Optional.empty();
    }
    String message =
        "too little was tested: "
            + coverage.callbacksRun()
            + " of "
            + Phrases.count(registered, "callback")
            + " ran ("
            + percent
            + "%), and min-callback-coverage is "
            + minCallbackPercent
            + "%; play more matches or add a scenario";
    return Optional.of(new Problem(message, null));
  }
}
