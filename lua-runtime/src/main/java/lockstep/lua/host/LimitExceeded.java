package lockstep.lua.host;

import java.util.List;

/** A script passed one of its {@link Limits}. Lua cannot catch it, and it ends the task. */
public final class LimitExceeded extends RuntimeException {
  /** Which limit. Call depth is none of them: it raises an ordinary Lua error. */
  public enum Limit {
    STEPS,
    STRING_LENGTH,
    MEMORY
  }

  private final Limit limit;
  private final transient List<StackEntry> stack;

  public LimitExceeded(Limit limit, List<StackEntry> stack) {
    super(limit + " limit exceeded" + (stack.isEmpty() ? "" : " at " + stack.get(0)));
    this.limit = limit;
    this.stack = List.copyOf(stack);
  }

  public Limit limit() {
    return limit;
  }

  /** Where the script was, innermost first. */
  public List<StackEntry> stack() {
    return stack;
  }
}
