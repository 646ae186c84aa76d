package lockstep.emulator.report;

/** The outcome of a run. {@link #FAILED} means that it could not judge the map. */
public enum Verdict {
  IN_SYNC,
  DESYNC,
  FAILED
}
