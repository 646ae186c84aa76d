package lockstep.lua.vm;

import static org.luaj.vm2.LuaValue.FALSE;
import static org.luaj.vm2.LuaValue.NIL;
import static org.luaj.vm2.LuaValue.TRUE;

import java.util.Arrays;
import lockstep.lua.code.Opcode;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaValue;

/**
 * The dispatch loop. It runs one Lua frame until that calls Lua, returns, or meets anything
 * unusual, which it leaves to {@link SlowPaths}. So the code, the constants and the base never
 * change inside the loop, and HotSpot keeps them in registers.
 *
 * <p>HotSpot compiles no method of more than 8,000 bytes, and stops inlining into one at about that
 * size: keep the cases short.
 */
@SuppressWarnings("ReferenceEquality")
final class Interpreter {
  private static final int FIRST_CONSTANT = 256;

  private Interpreter() {}

  static void execute(Fiber fiber, Frame frame) {
    LuaState state = fiber.state;
    Closure closure = frame.lua();
    int[] code = closure.code.code;
    LuaValue[] k = closure.code.k;
    LuaValue[] stack = fiber.stack;
    int base = frame.base;
    int pc = frame.pc;
    while (true) {
      int i = code[pc++];
      frame.pc = pc;
      if (--state.steps < 0) {
        state.nextSlice();
      }
      int a = base + ((i >>> 6) & 0xff);
      int b = i >>> 23;
      int c = (i >>> 14) & 0x1ff;
      // A case either continues, returns, or leaves here what to store: null asks for the slow
      // path.
      LuaValue result;

      switch (i & 0x3f) {
        case Opcode.MOVE -> {
          stack[a] = stack[base + b];
          continue;
        }
        case Opcode.LOADK -> {
          stack[a] = k[i >>> 14];
          continue;
        }
        case Opcode.LOADBOOL -> {
          stack[a] = b != 0 ? TRUE : FALSE;
          pc += c != 0 ? 1 : 0;
          continue;
        }
        case Opcode.LOADNIL -> {
          stack[a] = NIL;
          if (b != 0) {
            Arrays.fill(stack, a, a + b + 1, NIL);
          }
          continue;
        }
        case Opcode.GETUPVAL -> {
          stack[a] = closure.upvalues[b].get();
          continue;
        }
        case Opcode.SETUPVAL -> {
          closure.upvalues[b].set(stack[a]);
          continue;
        }
        case Opcode.GETTABUP -> {
          LuaValue object = closure.upvalues[b].get();
          result =
              c >= FIRST_CONSTANT
                  ? Indexing.getConstant(state, object, k[c - FIRST_CONSTANT])
                  : Indexing.get(state, object, stack[base + c]);
        }
        case Opcode.GETTABLE -> {
          LuaValue object = stack[base + b];
          result =
              c >= FIRST_CONSTANT
                  ? Indexing.getConstant(state, object, k[c - FIRST_CONSTANT])
                  : Indexing.get(state, object, stack[base + c]);
        }
        case Opcode.SELF -> {
          LuaValue object = stack[base + b];
          result = Indexing.getConstant(state, object, operand(c, stack, base, k));
          if (result != null) {
            stack[a + 1] = object;
          }
        }
        case Opcode.SETTABUP, Opcode.SETTABLE -> {
          LuaValue object =
              (i & 0x3f) == Opcode.SETTABLE ? stack[a] : closure.upvalues[a - base].get();
          LuaValue value = operand(c, stack, base, k);
          if (b >= FIRST_CONSTANT
              ? Indexing.setConstant(state, object, k[b - FIRST_CONSTANT], value)
              : Indexing.set(state, object, stack[base + b], value)) {
            continue;
          }
          result = null;
        }
        case Opcode.NEWTABLE -> result = Constructors.table(state, b, c);
        case Opcode.ADD ->
            result = Arithmetic.add(operand(b, stack, base, k), operand(c, stack, base, k));
        case Opcode.SUB ->
            result = Arithmetic.subtract(operand(b, stack, base, k), operand(c, stack, base, k));
        case Opcode.MUL ->
            result = Arithmetic.multiply(operand(b, stack, base, k), operand(c, stack, base, k));
        case Opcode.MOD,
            Opcode.POW,
            Opcode.DIV,
            Opcode.IDIV,
            Opcode.BAND,
            Opcode.BOR,
            Opcode.BXOR,
            Opcode.SHL,
            Opcode.SHR ->
            result =
                Arithmetic.other(i & 0x3f, operand(b, stack, base, k), operand(c, stack, base, k));
        case Opcode.UNM, Opcode.BNOT ->
            result = Arithmetic.other(i & 0x3f, stack[base + b], stack[base + b]);
        case Opcode.NOT -> {
          stack[a] = isTrue(stack[base + b]) ? FALSE : TRUE;
          continue;
        }
        case Opcode.LEN -> result = Indexing.length(stack[base + b]);
        case Opcode.CONCAT -> result = Concatenation.join(state, stack, base + b, base + c);
        case Opcode.JMP -> {
          pc += jump(fiber, base, i);
          continue;
        }
        case Opcode.EQ, Opcode.LT, Opcode.LE -> {
          LuaValue x = operand(b, stack, base, k);
          LuaValue y = operand(c, stack, base, k);
          int answer =
              (i & 0x3f) == Opcode.EQ
                  ? Comparison.equal(state, x, y)
                  : Comparison.less(x, y, (i & 0x3f) == Opcode.LE);
          if (answer != Comparison.UNKNOWN) {
            pc = branch(fiber, frame, pc, answer == a - base);
            continue;
          }
          result = null;
        }
        case Opcode.TEST -> {
          pc = branch(fiber, frame, pc, isTrue(stack[a]) == (c != 0));
          continue;
        }
        case Opcode.TESTSET -> {
          boolean taken = isTrue(stack[base + b]) == (c != 0);
          if (taken) {
            stack[a] = stack[base + b];
          }
          pc = branch(fiber, frame, pc, taken);
          continue;
        }
        case Opcode.CALL -> {
          closure.reached(pc - 1);
          int args = b != 0 ? b - 1 : fiber.top - a - 1;
          if (stack[a] instanceof Closure callee) {
            fiber.enter(callee, a, args, c - 1);
            return;
          }
          if (Calls.call(fiber, a, args, c - 1) && fiber.stack == stack) {
            continue;
          }
          return;
        }
        case Opcode.TAILCALL -> {
          closure.reached(pc - 1);
          Calls.tailCall(fiber, a, b != 0 ? b - 1 : fiber.top - a - 1);
          return;
        }
        case Opcode.RETURN -> {
          fiber.closeUpvalues(base);
          fiber.frame = frame.caller;
          if (b == 2 && frame.wanted == 1) {
            stack[frame.func] = stack[a];
          } else if (frame.wanted != 0) {
            fiber.move(stack, a, b != 0 ? b - 1 : fiber.top - a, frame.func, frame.wanted);
          }
          return;
        }
        case Opcode.FORLOOP -> {
          if (Loops.step(stack, a)) {
            pc += offset(i);
          }
          closure.reached(pc);
          continue;
        }
        case Opcode.FORPREP -> {
          Loops.prepare(state, stack, a);
          pc += offset(i);
          continue;
        }
        case Opcode.TFORCALL -> {
          if (Loops.iterate(fiber, a, c) && fiber.stack == stack) {
            continue;
          }
          return;
        }
        case Opcode.TFORLOOP -> {
          if (stack[a + 1] != NIL) {
            stack[a] = stack[a + 1];
            pc += offset(i);
          }
          closure.reached(pc);
          continue;
        }
        case Opcode.CLOSURE -> result = Constructors.closure(fiber, closure, base, i >>> 14);
        default -> result = null;
      }

      if (result == null) {
        SlowPaths.execute(fiber, frame, i);
        return;
      }
      stack[a] = result;
    }
  }

  static LuaValue operand(int field, LuaValue[] stack, int base, LuaValue[] k) {
    return field < FIRST_CONSTANT ? stack[base + field] : k[field - FIRST_CONSTANT];
  }

  /** Takes or skips the JMP at {@code pc}, which follows a test, and gives the next pc. */
  static int branch(Fiber fiber, Frame frame, int pc, boolean taken) {
    Probe probe = fiber.state.probe;
    if (probe != null) {
      SlowPaths.report(probe, fiber, frame, taken);
    }
    Closure closure = frame.lua();
    int next = taken ? pc + 1 + jump(fiber, frame.base, closure.code.code[pc]) : pc + 1;
    closure.reached(next);
    return next;
  }

  /** Closes the upvalues that a JMP leaves, and gives its distance. */
  private static int jump(Fiber fiber, int base, int instruction) {
    int firstClosed = (instruction >>> 6) & 0xff;
    if (firstClosed != 0) {
      fiber.closeUpvalues(base + firstClosed - 1);
    }
    return offset(instruction);
  }

  private static int offset(int instruction) {
    return (instruction >>> 14) - Lua.MAXARG_sBx;
  }

  static boolean isTrue(LuaValue value) {
    return value != NIL && value != FALSE;
  }
}
