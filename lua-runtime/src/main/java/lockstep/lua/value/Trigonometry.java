package lockstep.lua.value;

/**
 * The floats that {@link StrictMath} gives, which are the same on every machine.
 *
 * <p>{@link Math} is several times as fast, and at most two ulps of a double away. That nearly
 * always rounds to the same float, so StrictMath is asked only when it might not.
 */
public final class Trigonometry {
  private Trigonometry() {}

  public static float sin(float angle) {
    double quick = Math.sin(angle);
    return (float) (roundsAlikeEverywhere(quick) ? quick : StrictMath.sin(angle));
  }

  public static float cos(float angle) {
    double quick = Math.cos(angle);
    return (float) (roundsAlikeEverywhere(quick) ? quick : StrictMath.cos(angle));
  }

  private static boolean roundsAlikeEverywhere(double value) {
    double margin = 4 * Math.ulp(value);
    return (float) (value - margin) == (float) (value + margin);
  }
}
