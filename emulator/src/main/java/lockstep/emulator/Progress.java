package lockstep.emulator;

import lockstep.emulator.report.Report;

/** Hears how a long run is going. */
@FunctionalInterface
public interface Progress {
  /** Called after each match, on the caller's thread, with all that is known so far. */
  void update(Report soFar);
}
