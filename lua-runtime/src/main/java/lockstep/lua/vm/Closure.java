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
  final Instance instance;
  final Code code;
  final UpValue[] upvalues;

  /** The last of the collector's passes that reached it. */
  int mark;

  Closure(Instance instance, Code code, UpValue[] upvalues) {
    this.instance = instance;
    this.code = code;
    this.upvalues = upvalues;
  }

  public Code code() {
    return code;
  }

  /** The present value of the upvalue at an index of its code's {@code upvalues}. */
  public LuaValue upvalue(int index) {
    return upvalues[index].get();
  }

  /** The closure that was made last of a function in the same loaded chunk, if any was. */
  public @Nullable Closure latestOf(Code function) {
    return instance.latest[function.id()];
  }

  /** Notes for coverage that control has reached an instruction. */
  void reached(int pc) {
    instance.marks[code.base() + pc] |= 1;
  }

  /** Leaves a hint for the instruction before {@code pc}. */
  void setHint(int pc, int position) {
    instance.hints[code.base() + pc] = (char) position;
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
    return instance.state.apply(this, args);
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
