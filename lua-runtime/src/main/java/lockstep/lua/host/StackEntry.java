package lockstep.lua.host;

import lockstep.lua.code.Code;

/** A Lua function, and the instruction that it is running. */
public record StackEntry(Code code, int pc) {
  public int line() {
    return code.line(pc);
  }

  /** {@code file:line}, as in error messages. */
  @Override
  public String toString() {
    return code.chunk().name() + ":" + line();
  }
}
