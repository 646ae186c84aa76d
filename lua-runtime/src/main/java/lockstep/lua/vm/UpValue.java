package lockstep.lua.vm;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** A captured variable. While its function runs it is open, and lives in that fiber's stack. */
final class UpValue {
  final int slot;
  LuaValue @Nullable [] stack;

  /** The open upvalue with the next lower slot. */
  @Nullable UpValue below;

  private LuaValue value = LuaValue.NIL;

  UpValue(LuaValue[] stack, int slot, @Nullable UpValue below) {
    this.stack = stack;
    this.slot = slot;
    this.below = below;
  }

  UpValue(LuaValue value) {
    this.slot = 0;
    this.value = value;
  }

  LuaValue get() {
    LuaValue[] stack = this.stack;
    return stack == null ? value : stack[slot];
  }

  void set(LuaValue value) {
    LuaValue[] stack = this.stack;
    if (stack == null) {
      this.value = value;
    } else {
      stack[slot] = value;
    }
  }

  void close() {
    value = get();
    stack = null;
    below = null;
  }
}
