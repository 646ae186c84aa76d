package lockstep.lua.compile;

import org.luaj.vm2.LuaError;

/** A script is not valid Lua. The message reads {@code name:line: reason}. */
public final class SyntaxError extends LuaError {
  private final int line;
  private final int column;
  private final String reason;

  SyntaxError(String chunkName, int line, int column, String reason) {
    super(chunkName + ":" + line + ": " + reason);
    this.line = line;
    this.column = column;
    this.reason = reason;
  }

  /** From 1. */
  public int line() {
    return line;
  }

  /** From 1, in characters. */
  public int column() {
    return column;
  }

  /** What is wrong, in Lua 5.3's words and without the place. */
  public String reason() {
    return reason;
  }
}
