package lockstep.lua.host;

import java.util.List;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** How a task came to a stop. */
public sealed interface Outcome {
  /** Its function returned. */
  record Finished(Varargs values) implements Outcome {}

  /**
   * A Java function suspended it. It is not resumable if that happened inside a script's coroutine
   * or a Java call that cannot be left.
   */
  record Suspended(Object reason, boolean resumable) implements Outcome {}

  /** It raised an error that nothing caught; {@code overflow} tells that calls went too deep. */
  record Failed(LuaValue error, String message, List<StackEntry> stack, boolean overflow)
      implements Outcome {}
}
