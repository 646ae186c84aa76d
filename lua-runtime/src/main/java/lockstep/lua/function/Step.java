package lockstep.lua.function;

import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** What a {@link ResumableFunction} does next. */
public sealed interface Step {
  /** It returns. */
  record Done(Varargs values) implements Step {}

  /** It calls a function, and goes on with the results. An error in the call passes through. */
  record Call(LuaValue function, Varargs args, Continuation then) implements Step {}
}
