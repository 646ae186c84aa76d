package lockstep.lua.vm;

import lockstep.lua.code.Code;
import lockstep.lua.code.Opcode;
import lockstep.lua.code.Registers;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * Names the value in a register for an error message, such as {@code " (global 'x')"}, by looking
 * back for the instruction that put it there. Gives an empty string if there is no certain name.
 */
final class VariableNames {
  private static final String ENVIRONMENT = "_ENV";

  private record Name(String kind, String text) {}

  private VariableNames() {}

  /** A constant operand has no name. */
  static String ofOperand(CallFrame frame, int field) {
    return Lua.ISK(field) ? "" : show(name(frame.lua().code, frame.currentPc(), field));
  }

  static String ofUpvalue(CallFrame frame, int index) {
    return show(upvalue(frame.lua().code, index));
  }

  static String ofCallee(Fiber fiber) {
    CallFrame frame = fiber.frame;
    return isCalling(frame) ? ofOperand(frame, Lua.GETARG_A(frame.instruction())) : "";
  }

  static boolean isCallingMethod(CallFrame frame) {
    if (!isCalling(frame)) {
      return false;
    }
    Name callee = name(frame.lua().code, frame.currentPc(), Lua.GETARG_A(frame.instruction()));
    return callee != null && callee.kind.equals("method");
  }

  static boolean isIterating(CallFrame frame) {
    return isAt(frame, Opcode.TFORCALL);
  }

  private static boolean isCalling(CallFrame frame) {
    return isAt(frame, Opcode.CALL) || isAt(frame, Opcode.TAILCALL);
  }

  private static boolean isAt(CallFrame frame, int opcode) {
    return frame.closure != null && Lua.GET_OPCODE(frame.instruction()) == opcode;
  }

  private static String show(@Nullable Name name) {
    return name == null ? "" : " (" + name.kind + " '" + name.text + "')";
  }

  private static @Nullable Name name(Code code, int pc, int register) {
    Name local = local(code, pc, register);
    int at = local == null ? Registers.lastWrite(code, pc, register) : Registers.NOWHERE;
    if (at == Registers.NOWHERE) {
      return local;
    }
    int write = code.code[at];
    int b = Lua.GETARG_B(write);
    int c = Lua.GETARG_C(write);
    return switch (Lua.GET_OPCODE(write)) {
      case Opcode.MOVE -> local(code, at, b);
      case Opcode.GETUPVAL -> upvalue(code, b);
      case Opcode.GETTABUP -> member(upvalue(code, b), key(code, at, c));
      case Opcode.GETTABLE -> member(table(code, at, b), key(code, at, c));
      case Opcode.SELF -> new Name("method", key(code, at, c));
      default -> constant(loadedString(code, at));
    };
  }

  private static @Nullable Name constant(@Nullable String text) {
    return text == null ? null : new Name("constant", text);
  }

  /** Only as much as tells whether it is the environment, so a long path takes no recursion. */
  private static @Nullable Name table(Code code, int pc, int register) {
    Name local = local(code, pc, register);
    int at = local == null ? Registers.lastWrite(code, pc, register) : Registers.NOWHERE;
    return at != Registers.NOWHERE && Lua.GET_OPCODE(code.code[at]) == Opcode.GETUPVAL
        ? upvalue(code, Lua.GETARG_B(code.code[at]))
        : local;
  }

  private static Name member(@Nullable Name table, String key) {
    return new Name(table != null && table.text.equals(ENVIRONMENT) ? "global" : "field", key);
  }

  private static String key(Code code, int pc, int field) {
    String text = null;
    if (Lua.ISK(field)) {
      text = string(code.k[Lua.INDEXK(field)]);
    } else if (local(code, pc, field) == null) {
      int at = Registers.lastWrite(code, pc, field);
      text = at == Registers.NOWHERE ? null : loadedString(code, at);
    }
    return text == null ? "?" : text;
  }

  private static @Nullable String loadedString(Code code, int pc) {
    return switch (Lua.GET_OPCODE(code.code[pc])) {
      case Opcode.LOADK -> string(code.k[Lua.GETARG_Bx(code.code[pc])]);
      case Opcode.LOADKX -> string(code.k[Lua.GETARG_Ax(code.code[pc + 1])]);
      default -> null;
    };
  }

  private static @Nullable String string(LuaValue constant) {
    return constant instanceof LuaString ? Text.decode(constant) : null;
  }

  private static Name upvalue(Code code, int index) {
    return new Name("upvalue", Text.decode(code.upvalues[index].name));
  }

  private static @Nullable Name local(Code code, int pc, int register) {
    LuaString name = code.getlocalname(register + 1, pc);
    return name == null ? null : new Name("local", Text.decode(name));
  }
}
