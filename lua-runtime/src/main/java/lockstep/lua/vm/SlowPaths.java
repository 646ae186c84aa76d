package lockstep.lua.vm;

import java.util.Objects;
import lockstep.lua.code.Opcode;
import lockstep.lua.value.ArithmeticOperator;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * The instructions that need a metamethod, or fail.
 *
 * <p>A metamethod is called just above the frame's registers, and the frame is marked as
 * interrupted. When it is on top again, {@link #complete} finishes the instruction.
 */
@SuppressWarnings("ReferenceEquality")
final class SlowPaths {
  private static final int NEGATED = 1;

  private SlowPaths() {}

  static void execute(Fiber fiber, CallFrame frame, int instruction) {
    int opcode = Lua.GET_OPCODE(instruction);
    int a = frame.base + Lua.GETARG_A(instruction);
    int b = Lua.GETARG_B(instruction);
    int c = Lua.GETARG_C(instruction);
    switch (opcode) {
      case Opcode.GETTABUP, Opcode.GETTABLE, Opcode.SELF -> index(fiber, frame, opcode, a, b, c);
      case Opcode.SETTABUP, Opcode.SETTABLE -> store(fiber, frame, opcode, a, b, c);
      case Opcode.UNM, Opcode.BNOT -> calculate(fiber, frame, opcode, a, b, b);
      case Opcode.LEN -> length(fiber, frame, b);
      case Opcode.CONCAT -> concatenate(fiber, frame, instruction, c);
      case Opcode.EQ, Opcode.LT, Opcode.LE -> compare(fiber, frame, opcode, b, c);
      default -> calculate(fiber, frame, opcode, a, b, c);
    }
  }

  static void complete(Fiber fiber, CallFrame frame) {
    frame.role = null;
    LuaValue result = fiber.stack[frame.top()];
    int instruction = frame.instruction();
    switch (Lua.GET_OPCODE(instruction)) {
      case Opcode.SETTABUP, Opcode.SETTABLE -> {}
      case Opcode.EQ, Opcode.LT, Opcode.LE -> {
        boolean holds = Interpreter.isTrue(result) != (frame.progress == NEGATED);
        Instructions.branch(fiber, holds == (Lua.GETARG_A(instruction) != 0));
      }
      case Opcode.CONCAT -> {
        fiber.stack[frame.base + frame.progress] = result;
        concatenate(fiber, frame, instruction, frame.progress);
      }
      default -> fiber.stack[frame.base + Lua.GETARG_A(instruction)] = result;
    }
  }

  private static void index(Fiber fiber, CallFrame frame, int opcode, int a, int b, int c) {
    boolean upvalue = opcode == Opcode.GETTABUP;
    LuaValue object = upvalue ? frame.lua().upvalues[b].get() : fiber.stack[frame.base + b];
    LuaValue key = fiber.operand(c);
    if (opcode == Opcode.SELF) {
      fiber.stack[a + 1] = object;
    }
    Metamethods found = fiber.state.metamethods;
    LuaValue value = found.index(object, key);
    if (value != null) {
      fiber.stack[a] = value;
    } else {
      requireHandler(fiber, object, upvalue, b);
      interrupt(fiber, frame, found.handler, found.receiver, key, null);
    }
  }

  private static void store(Fiber fiber, CallFrame frame, int opcode, int a, int b, int c) {
    boolean upvalue = opcode == Opcode.SETTABUP;
    LuaValue object = upvalue ? frame.lua().upvalues[a - frame.base].get() : fiber.stack[a];
    LuaValue key = fiber.operand(b);
    LuaValue value = fiber.operand(c);
    Metamethods found = fiber.state.metamethods;
    if (!found.store(object, key, value)) {
      requireHandler(fiber, object, upvalue, a - frame.base);
      interrupt(fiber, frame, found.handler, found.receiver, key, value);
    }
  }

  private static void requireHandler(Fiber fiber, LuaValue object, boolean upvalue, int field) {
    Metamethods found = fiber.state.metamethods;
    if (found.handler.isnil()) {
      String name =
          upvalue
              ? VariableNames.ofUpvalue(fiber.frame, field)
              : VariableNames.ofOperand(fiber.frame, field);
      throw Faults.type(fiber.state, "index", found.receiver, found.receiver == object ? name : "");
    }
  }

  private static void calculate(Fiber fiber, CallFrame frame, int opcode, int a, int b, int c) {
    LuaState state = fiber.state;
    ArithmeticOperator operator = Arithmetic.operator(opcode);
    LuaValue x = fiber.operand(b);
    LuaValue y = fiber.operand(c);
    state.chargeFor(x);
    state.chargeFor(y);
    LuaValue result = operator.apply(x, y);
    if (result != null) {
      fiber.stack[a] = result;
      return;
    }
    LuaValue handler = state.metamethods.either(x, y, operator.event());
    if (handler.isnil()) {
      throw Faults.arithmetic(fiber, operator, x, b, y, c);
    }
    interrupt(fiber, frame, handler, x, y, null);
  }

  private static void length(Fiber fiber, CallFrame frame, int b) {
    LuaValue object = fiber.stack[frame.base + b];
    LuaValue handler = fiber.state.metafield(object, LuaValue.LEN);
    if (handler.isnil()) {
      throw Faults.type(fiber.state, "get length of", object, VariableNames.ofOperand(frame, b));
    }
    interrupt(fiber, frame, handler, object, object, null);
  }

  /** Works from the right. The registers after {@code last} have been joined into it. */
  private static void concatenate(Fiber fiber, CallFrame frame, int instruction, int last) {
    LuaValue[] stack = fiber.stack;
    int base = frame.base;
    int first = Lua.GETARG_B(instruction);
    int joinable = last + 1;
    while (joinable > first && Concatenation.isJoinable(stack[base + joinable - 1])) {
      joinable--;
    }
    if (joinable < last) {
      LuaValue joined = Concatenation.join(fiber.state, stack, base + joinable, base + last);
      stack[base + joinable] = Objects.requireNonNull(joined);
      last = joinable;
    }
    if (last == first) {
      stack[base + Lua.GETARG_A(instruction)] = stack[base + first];
      return;
    }
    LuaValue left = stack[base + last - 1];
    LuaValue handler = fiber.state.metamethods.either(left, stack[base + last], LuaValue.CONCAT);
    if (handler.isnil()) {
      int culprit = Concatenation.isJoinable(left) ? last : last - 1;
      String name = VariableNames.ofOperand(frame, culprit);
      throw Faults.type(fiber.state, "concatenate", stack[base + culprit], name);
    }
    frame.progress = last - 1;
    interrupt(fiber, frame, handler, left, stack[base + last], null);
  }

  private static void compare(Fiber fiber, CallFrame frame, int opcode, int b, int c) {
    LuaState state = fiber.state;
    LuaValue x = fiber.operand(b);
    LuaValue y = fiber.operand(c);
    LuaString event =
        switch (opcode) {
          case Opcode.EQ -> LuaValue.EQ;
          case Opcode.LT -> LuaValue.LT;
          default -> LuaValue.LE;
        };
    LuaValue handler = state.metamethods.either(x, y, event);
    // Without __le, Lua 5.3 takes a <= b for not (b < a).
    boolean swapped = handler.isnil() && opcode == Opcode.LE;
    if (swapped) {
      handler = state.metamethods.either(y, x, LuaValue.LT);
    }
    if (handler.isnil()) {
      throw Faults.order(state, x, y);
    }
    frame.progress = swapped ? NEGATED : 0;
    interrupt(fiber, frame, handler, swapped ? y : x, swapped ? x : y, null);
  }

  private static void interrupt(
      Fiber fiber,
      CallFrame frame,
      LuaValue handler,
      LuaValue x,
      LuaValue y,
      @Nullable LuaValue z) {
    int func = frame.top();
    fiber.reserve(func + 4);
    LuaValue[] stack = fiber.stack;
    stack[func] = handler;
    stack[func + 1] = x;
    stack[func + 2] = y;
    stack[func + 3] = z == null ? LuaValue.NIL : z;
    frame.role = Role.INTERRUPTED;
    Calls.call(fiber, func, z == null ? 2 : 3, 1);
  }
}
