package lockstep.emulator.report;

/** Whether a piece of the map ran. Of two, the earlier constant says more. */
public enum Reach {
  /** In legal play. */
  RUN,
  /** Only under assumptions. */
  ASSUMED,
  NEVER;

  public static Reach of(boolean run, boolean assumed) {
    if (run) {
      return RUN;
    }
    return assumed ? ASSUMED : NEVER;
  }
}
