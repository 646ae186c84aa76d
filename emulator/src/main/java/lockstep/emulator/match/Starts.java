package lockstep.emulator.match;

import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Problem;
import lockstep.lua.host.Outcome;

/** Judges whether a map started. */
public final class Starts {
  private Starts() {}

  /**
   * Throws {@link CannotJudge} if the script's root, {@code config} or {@code main} failed on every
   * client.
   */
  public static void require(Program program, Match match) {
    Outcome.Failed failure = match.clients().get(0).startFailure();
    if (failure != null
        && !match.isAltered()
        && match.clients().stream().allMatch(client -> client.startFailure() != null)) {
      throw new CannotJudge(
          new Problem(
              "the map failed while it started: " + program.sources().rewrite(failure.message()),
              program.blamed(failure.stack())));
    }
  }
}
