package lockstep.lua.synced;

import java.util.function.Consumer;
import java.util.function.Function;
import lockstep.lua.function.Continuation;
import lockstep.lua.function.Step;
import lockstep.lua.value.Holder;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A continuation made of a lambda and the holder of the Lua values that the lambda uses. */
record Then(Function<Varargs, Step> body, Holder held) implements Continuation {
  /** Gives the called function's results as the caller's own. */
  static final Then RETURN = new Then(Step.Done::new, sink -> {});

  @Override
  public Step resume(Varargs results) {
    return body.apply(results);
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    held.listValues(sink);
  }
}
