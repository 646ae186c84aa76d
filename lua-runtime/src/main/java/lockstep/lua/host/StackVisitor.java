package lockstep.lua.host;

import lockstep.lua.code.Code;

/** Receives Lua frames, innermost first. */
public interface StackVisitor {
  /** Gives false to stop the walk. */
  boolean visit(Code code, int pc);
}
