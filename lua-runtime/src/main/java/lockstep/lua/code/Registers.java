package lockstep.lua.code;

import org.luaj.vm2.Lua;

/** Finds the instruction from which a register has its value. */
public final class Registers {
  public static final int NOWHERE = -1;

  private Registers() {}

  /** The nearest write before {@code pc}, unless a jump can get to {@code pc} around it. */
  public static int lastWrite(Code code, int pc, int register) {
    int write = pc - 1;
    while (write >= 0 && !writes(code.code[write], register)) {
      write--;
    }
    for (int at = 0; at < write; at++) {
      if (Lua.GET_OPCODE(code.code[at]) == Opcode.JMP) {
        int target = at + 1 + Lua.GETARG_sBx(code.code[at]);
        if (target > write && target <= pc) {
          return NOWHERE;
        }
      }
    }
    return write;
  }

  public static boolean writes(int instruction, int register) {
    int a = Lua.GETARG_A(instruction);
    return switch (Lua.GET_OPCODE(instruction)) {
      case Opcode.LOADNIL -> register >= a && register <= a + Lua.GETARG_B(instruction);
      case Opcode.CALL, Opcode.TAILCALL, Opcode.VARARG -> register >= a;
      case Opcode.TFORCALL -> register >= a + 2;
      case Opcode.SETTABUP,
          Opcode.SETUPVAL,
          Opcode.SETTABLE,
          Opcode.JMP,
          Opcode.EQ,
          Opcode.LT,
          Opcode.LE,
          Opcode.TEST,
          Opcode.RETURN,
          Opcode.SETLIST,
          Opcode.EXTRAARG ->
          false;
      default -> register == a;
    };
  }
}
