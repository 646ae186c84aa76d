package lockstep.lua.host;

/**
 * What a script may use.
 *
 * @param steps instructions, and equivalent work in Java, for one outermost resume; 0 for no limit
 * @param callDepth nested calls in one task or coroutine
 * @param stringBytes the length of one string
 * @param memoryBytes the estimated size of all that the state can reach
 */
public record Limits(long steps, int callDepth, int stringBytes, long memoryBytes) {
  public static final Limits DEFAULT = new Limits(500_000_000, 200_000, 32 << 20, 192L << 20);
}
