package lockstep.lua.function;

import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/**
 * A Java function whose callbacks may yield or sleep. It hands each call to the executor instead of
 * making it, so nothing of it is on Java's stack meanwhile.
 */
public abstract class ResumableFunction extends VarArgFunction {
  public abstract Step start(Varargs args);

  /** Runs the steps directly, for Java callers and for LuaJ's own interpreter. */
  @Override
  public final Varargs invoke(Varargs args) {
    Step step = start(args);
    while (step instanceof Step.Call call) {
      step = call.then().resume(call.function().invoke(call.args()));
    }
    return ((Step.Done) step).values();
  }
}
