package lockstep.lua.synced;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import lockstep.lua.function.ResumableFunction;
import lockstep.lua.function.Step;
import lockstep.lua.value.Holder;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** A Lua function made of a lambda and the Lua values that the lambda holds. */
final class Method extends VarArgFunction implements Holder {
  private final Function<Varargs, Varargs> body;
  private final List<LuaValue> held;

  Method(Function<Varargs, Varargs> body, LuaValue... held) {
    this.body = body;
    this.held = List.of(held);
  }

  @Override
  public Varargs invoke(Varargs args) {
    return body.apply(args);
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    held.forEach(sink);
  }

  /** One that calls Lua functions, which may yield or sleep. */
  static final class Resumable extends ResumableFunction implements Holder {
    private final Function<Varargs, Step> body;
    private final List<LuaValue> held;

    Resumable(Function<Varargs, Step> body, LuaValue... held) {
      this.body = body;
      this.held = List.of(held);
    }

    @Override
    public Step start(Varargs args) {
      return body.apply(args);
    }

    @Override
    public void listValues(Consumer<LuaValue> sink) {
      held.forEach(sink);
    }
  }
}
