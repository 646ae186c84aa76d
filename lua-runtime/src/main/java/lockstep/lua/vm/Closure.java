package lockstep.lua.vm;

import java.util.function.Consumer;
import lockstep.lua.code.Code;
import lockstep.lua.value.Holder;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaFunction;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A Lua function. Called from Java, it re-enters the executor and cannot yield or be suspended. */
public final class Closure extends LuaFunction implements Holder {
  final LuaState state;
  final Code code;
  final UpValue[] upvalues;
  final byte @Nullable [] marks;

  /** By function id, the closure made last. All closures of one loaded chunk share the array. */
  final @Nullable Closure[] latest;

  /** The last of the collector's passes that reached it. */
  int mark;

  Closure(
      LuaState state,
      Code code,
      UpValue[] upvalues,
      byte @Nullable [] marks,
      @Nullable Closure[] latest) {
    this.latest = latest;
    this.state = state;
    this.code = code;
    this.upvalues = upvalues;
    this.marks = marks;
  }

  public Code code() {
    return code;
  }

  /** Notes for coverage that control has reached an instruction. */
  void reached(int pc) {
    byte[] marks = this.marks;
    if (marks != null) {
      marks[code.base() + pc] = 1;
    }
  }

  long bytes() {
    return 48 + 24L * upvalues.length;
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    for (UpValue upvalue : upvalues) {
      sink.accept(upvalue.get());
    }
  }

  @Override
  public Varargs invoke(Varargs args) {
    return state.apply(this, args);
  }

  @Override
  public LuaValue call() {
    return invoke(NONE).arg1();
  }

  @Override
  public LuaValue call(LuaValue a) {
    return invoke(a).arg1();
  }

  @Override
  public LuaValue call(LuaValue a, LuaValue b) {
    return invoke(varargsOf(a, b)).arg1();
  }

  @Override
  public LuaValue call(LuaValue a, LuaValue b, LuaValue c) {
    return invoke(varargsOf(a, b, c)).arg1();
  }

  @Override
  public String tojstring() {
    return typename();
  }
}
