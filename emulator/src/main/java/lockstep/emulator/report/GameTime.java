package lockstep.emulator.report;

/** Moments of a match as reports word them. */
public final class GameTime {
  private GameTime() {}

  /** Such as {@code 1:02.5}. Like a clock, it shows the last tenth of a second that has begun. */
  public static String text(double seconds) {
    long tenths = Math.round(seconds * 1000) / 100;
    return tenths / 600 + ":" + tenths / 100 % 6 + tenths / 10 % 10 + "." + tenths % 10;
  }
}
