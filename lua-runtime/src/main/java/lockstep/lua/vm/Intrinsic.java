package lockstep.lua.vm;

import java.util.function.Consumer;
import lockstep.lua.value.Holder;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** A library function that works on the executor's frames, and so has to be part of it. */
public final class Intrinsic extends VarArgFunction implements Holder {
  private enum Kind {
    PCALL,
    XPCALL,
    RESUME,
    YIELD,
    WRAPPED
  }

  private final LuaState state;
  private final Kind kind;
  private final LuaValue coroutine;

  private Intrinsic(LuaState state, Kind kind, LuaValue coroutine) {
    this.state = state;
    this.kind = kind;
    this.coroutine = coroutine;
  }

  public static Intrinsic pcall(LuaState state) {
    return new Intrinsic(state, Kind.PCALL, NIL);
  }

  public static Intrinsic xpcall(LuaState state) {
    return new Intrinsic(state, Kind.XPCALL, NIL);
  }

  public static Intrinsic resume(LuaState state) {
    return new Intrinsic(state, Kind.RESUME, NIL);
  }

  public static Intrinsic yielding(LuaState state) {
    return new Intrinsic(state, Kind.YIELD, NIL);
  }

  /** What {@code coroutine.wrap} gives. */
  public static Intrinsic wrapping(LuaState state, Coroutine coroutine) {
    return new Intrinsic(state, Kind.WRAPPED, coroutine);
  }

  void start(Fiber fiber, int func, int args, int wanted) {
    if (kind == Kind.YIELD) {
      Coroutines.pause(fiber, func, args, wanted);
    } else if (coroutine instanceof Coroutine wrapped) {
      Coroutines.callWrapped(fiber, wrapped, func, args, wanted);
    } else if (kind == Kind.PCALL) {
      ProtectedCalls.pcall(fiber, func, args, wanted);
    } else if (kind == Kind.XPCALL) {
      ProtectedCalls.xpcall(fiber, func, args, wanted);
    } else {
      Coroutines.resume(fiber, func, args, wanted);
    }
  }

  @Override
  public Varargs invoke(Varargs args) {
    return state.apply(this, args);
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    sink.accept(coroutine);
  }
}
