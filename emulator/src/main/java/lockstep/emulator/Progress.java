package lockstep.emulator;

import lockstep.emulator.report.Report;

/** Hears how a long run is going. */
@FunctionalInterface
public interface Progress {
  /**
   * Called as matches end, and at once after a finding, on the caller's thread, with all that is
   * known so far.
   */
  void update(Report soFar);

  /**
   * Called several times a second, on the caller's thread, with an estimate from 0 to 1 of how much
   * of the run has been played. An exception from here ends the run, and reaches its caller.
   */
  default void advance(double share) {}
}
