package lockstep.lua.syntax;

/** What one function can hold only so many of, because instructions must be able to name them. */
public enum Capacity {
  LOCALS("local variables", 200),
  UPVALUES("upvalues", 255),
  FUNCTIONS("functions", 1 << 18);

  private final String things;
  private final int limit;

  Capacity(String things, int limit) {
    this.things = things;
    this.limit = limit;
  }

  public boolean isFull(int count) {
    return count >= limit;
  }

  /** Lua's complaint about the function that starts on a line, or the main chunk for line 0. */
  public String complaint(int line) {
    String where = line == 0 ? "main function" : "function at line " + line;
    return "too many " + things + " (limit is " + limit + ") in " + where;
  }
}
