package lockstep.lua.vm;

import java.util.Arrays;
import java.util.function.Consumer;
import lockstep.lua.code.Code;
import lockstep.lua.code.Opcode;
import lockstep.lua.function.Continuation;
import lockstep.lua.function.Pair;
import lockstep.lua.function.ValueList;
import lockstep.lua.host.StackVisitor;
import lockstep.lua.value.Holder;
import lockstep.lua.value.LuaFloat;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaDouble;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The stack of one task or coroutine: its values, its frames and its open upvalues. */
@SuppressWarnings("ReferenceEquality")
final class Fiber implements Holder {
  private static final int INITIAL_SLOTS = 32;
  private static final int MAX_SLOTS = 1_000_000;

  /** Room above a Java frame for a function and two values, so that unwinding never needs more. */
  private static final int JAVA_FRAME_SLOTS = 3;

  final LuaState state;
  final CallFrame bottom = new CallFrame(null);
  LuaValue[] stack = new LuaValue[INITIAL_SLOTS];
  CallFrame frame = bottom;

  /** The end of the latest list of values whose length only the run knows. */
  int top;

  /** The fiber that resumed this one, or that its task is nested in. */
  @Nullable Fiber parent;

  /** Null in a task. */
  @Nullable Coroutine coroutine;

  /** How many Java calls have re-entered the executor here. With any, the fiber cannot pause. */
  int javaCalls;

  /** How many tasks, coroutines and Java calls enclose the current frame. */
  int nesting;

  /** The latest {@code xpcall} whose handler was called for a stack overflow. */
  @Nullable CallFrame overflowGuard;

  private @Nullable UpValue open;
  private int frameCount = 1;

  Fiber(LuaState state) {
    this.state = state;
  }

  /** Starts a Lua function that lies at {@code func} with its arguments. */
  void enter(Closure closure, int func, int args, int wanted) {
    int base = layOut(closure.code, func, args);
    CallFrame callee = nextFrame();
    callee.func = func;
    callee.wanted = wanted;
    callee.trailCount = 0;
    begin(callee, closure, base);
    frame = callee;
  }

  /** Lets a Lua function that lies at {@code func} with its arguments take over the frame. */
  void replace(Closure closure, int func, int args) {
    closeUpvalues(frame.base);
    System.arraycopy(stack, func, stack, frame.func, args + 1);
    int base = layOut(closure.code, frame.func, args);
    frame.leaveTrail();
    begin(frame, closure, base);
  }

  /** Ends the current Lua frame, with results that lie in the stack. */
  void leave(int from, int count) {
    CallFrame leaving = frame;
    closeUpvalues(leaving.base);
    frame = leaving.caller;
    if (count == 1 && leaving.wanted == 1) {
      stack[leaving.func] = stack[from];
    } else if (leaving.wanted != 0) {
      move(stack, from, count, leaving.func, leaving.wanted);
    }
  }

  private static void begin(CallFrame frame, Closure closure, int base) {
    frame.closure = closure;
    frame.base = base;
    frame.pc = 0;
    closure.reached(0);
  }

  /** Puts the parameters in their registers, and gives the base. */
  private int layOut(Code code, int func, int args) {
    int base = func + 1;
    reserve(base + code.maxstacksize);
    for (int i = args; i < code.numparams; i++) {
      stack[base + i] = LuaValue.NIL;
    }
    return code.is_vararg == 0 ? base : moveAboveVarargs(code, base, args);
  }

  private int moveAboveVarargs(Code code, int first, int args) {
    int base = first + Math.max(args, code.numparams);
    reserve(base + code.maxstacksize);
    for (int i = 0; i < code.numparams; i++) {
      stack[base + i] = stack[first + i];
      stack[first + i] = LuaValue.NIL;
    }
    return base;
  }

  /** Pushes a frame for Java code whose results belong at {@code func}. */
  CallFrame push(Role role, int func, int wanted) {
    reserve(func + 1 + JAVA_FRAME_SLOTS);
    CallFrame callee = nextFrame();
    callee.closure = null;
    callee.role = role;
    callee.func = func;
    callee.base = func + 1;
    callee.wanted = wanted;
    callee.pendingArgs = -1;
    frame = callee;
    return callee;
  }

  private CallFrame nextFrame() {
    CallFrame callee = frame.callee;
    return callee != null ? callee : newFrame();
  }

  /** Frames are never dropped, so this is the only place where the depth can pass its limit. */
  private CallFrame newFrame() {
    if (frame.depth >= state.limits().callDepth()) {
      throw overflow();
    }
    state.allocate(CallFrame.BYTES);
    frameCount++;
    CallFrame callee = new CallFrame(frame);
    frame.callee = callee;
    return callee;
  }

  private ScriptError overflow() {
    boolean again = overflowGuard != null && overflowGuard.role == Role.HANDLING;
    return ScriptError.overflow(again ? ProtectedCalls.HANDLER_FAILED : "stack overflow");
  }

  /** Sets up the call that the current Java frame makes when the executor next comes to it. */
  void prepareCall(LuaValue function, Varargs args) {
    int base = frame.base;
    stack[base] = function;
    deliver(args, base + 1, CallFrame.ALL_RESULTS);
    frame.pendingArgs = top - base - 1;
  }

  /** Pops a Java frame. Its {@code func} and {@code wanted} hold until the next push. */
  CallFrame pop() {
    CallFrame popped = frame;
    popped.role = null;
    popped.held = null;
    frame = popped.caller;
    return popped;
  }

  /** Ends the current Java frame with these results. */
  void finish(Varargs results) {
    CallFrame popped = pop();
    deliver(results, popped.func, popped.wanted);
  }

  /** Drops the frames above a Java frame. */
  void unwindTo(CallFrame target) {
    closeUpvalues(target.base);
    while (frame != target) {
      pop();
    }
  }

  /** Copies values to {@code to}, from this stack or another, cut or padded to {@code wanted}. */
  void move(LuaValue[] source, int from, int count, int to, int wanted) {
    if (wanted == CallFrame.ALL_RESULTS) {
      wanted = count;
      top = to + count;
      reserve(top);
      state.steps -= count;
    }
    LuaValue[] stack = this.stack;
    for (int i = 0; i < wanted; i++) {
      stack[to + i] = i < count ? source[from + i] : LuaValue.NIL;
    }
  }

  /** Like {@link #move}, for values that come from Java. */
  void deliver(Varargs values, int to, int wanted) {
    if (wanted == CallFrame.ALL_RESULTS) {
      wanted = values.narg();
      reserve(to + wanted);
      top = to + wanted;
      state.steps -= wanted;
    }
    if (wanted > 0) {
      stack[to] = admit(values.arg1());
    }
    for (int i = 1; i < wanted; i++) {
      stack[to + i] = admit(values.arg(i + 1));
    }
  }

  /** Keeps LuaJ's stand-ins for our values away from scripts. */
  private LuaValue admit(LuaValue value) {
    if (value instanceof LuaString text) {
      state.heap.note(text.m_length);
    } else if (value instanceof LuaDouble) {
      return LuaFloat.of(value.tofloat());
    } else if (value.getClass() == LuaTable.class) {
      throw new IllegalArgumentException("Java code must give scripts a Table, not a LuaTable");
    }
    return value == LuaValue.NONE ? LuaValue.NIL : value;
  }

  /** The register or constant that an instruction of the current frame names. */
  LuaValue operand(int field) {
    return Interpreter.operand(field, stack, frame.base, frame.lua().code.k);
  }

  /** A copy of some slots, which Java code may keep. */
  Varargs values(int from, int count) {
    LuaValue[] stack = this.stack;
    return switch (count) {
      case 0 -> LuaValue.NONE;
      case 1 -> stack[from];
      case 2 -> new Pair(stack[from], stack[from + 1]);
      default -> new ValueList(Arrays.copyOfRange(stack, from, from + count), 0);
    };
  }

  void reserve(int slots) {
    if (slots > stack.length) {
      grow(slots);
    }
  }

  private void grow(int slots) {
    if (slots > MAX_SLOTS) {
      throw overflow();
    }
    int length = Math.min(Math.max(slots, 2 * stack.length), MAX_SLOTS);
    state.allocate(4L * length);
    stack = Arrays.copyOf(stack, length);
    for (UpValue upvalue = open; upvalue != null; upvalue = upvalue.below) {
      upvalue.stack = stack;
    }
  }

  /** The one upvalue for a slot. */
  UpValue capture(int slot) {
    UpValue above = null;
    UpValue at = open;
    while (at != null && at.slot > slot) {
      above = at;
      at = at.below;
    }
    if (at != null && at.slot == slot) {
      return at;
    }
    UpValue created = new UpValue(stack, slot, at);
    if (above == null) {
      open = created;
    } else {
      above.below = created;
    }
    return created;
  }

  void closeUpvalues(int fromSlot) {
    for (UpValue upvalue = open; upvalue != null && upvalue.slot >= fromSlot; upvalue = open) {
      open = upvalue.below;
      upvalue.close();
    }
  }

  /** Shows the visitor the Lua frames, innermost first; false if it wants no more. */
  boolean show(StackVisitor visitor) {
    for (CallFrame at = frame; at != bottom; at = at.caller) {
      if (!at.show(visitor)) {
        return false;
      }
    }
    return true;
  }

  long bytes() {
    return 64 + 4L * stack.length + (long) CallFrame.BYTES * frameCount;
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    int end = liveSlots();
    if (sink instanceof HeapSize census) {
      census.add(bytes());
      // Values left above the top are out of Lua's reach, but Java still holds them.
      end = stack.length;
    }
    for (int slot = 0; slot < end; slot++) {
      if (stack[slot] != null) {
        sink.accept(stack[slot]);
      }
    }
    for (CallFrame at = frame; at != bottom; at = at.caller) {
      if (at.held instanceof LuaValue handler) {
        sink.accept(handler);
      } else if (at.held instanceof Continuation continuation) {
        continuation.listValues(sink);
      }
    }
  }

  private int liveSlots() {
    if (frame.closure != null) {
      int instruction = frame.instruction();
      if (Lua.GET_OPCODE(instruction) == Opcode.CALL && Lua.GETARG_B(instruction) != 0) {
        return frame.base + Lua.GETARG_A(instruction) + Lua.GETARG_B(instruction);
      }
    }
    return frame.top();
  }
}
