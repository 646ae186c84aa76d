package lockstep.lua.compile;

import java.util.Arrays;
import lockstep.lua.code.Opcode;
import lockstep.lua.syntax.Rejection;
import org.luaj.vm2.Lua;

/** One function's instructions so far, and its registers, which are taken and freed as a stack. */
final class Assembler {
  private static final int MAX_REGISTERS = 254;

  private int[] instructions = new int[16];
  private int[] offsets = new int[16];
  private int size;
  private int top;
  private int frameSize = 2;

  /** The index that the next instruction gets. */
  int pc() {
    return size;
  }

  void emit(int opcode, int a, int b, int c, int offset) {
    append(opcode | a << Lua.POS_A | b << Lua.POS_B | c << Lua.POS_C, offset);
  }

  void emitWide(int opcode, int a, int bx, int offset) {
    append(opcode | a << Lua.POS_A | bx << Lua.POS_Bx, offset);
  }

  /** Gives the last instruction an operand that does not fit into it. */
  void emitExtra(int operand) {
    append(Opcode.EXTRAARG | operand << Lua.POS_Ax, offsets[size - 1]);
  }

  private void append(int instruction, int offset) {
    if (size == instructions.length) {
      instructions = Arrays.copyOf(instructions, size * 2);
      offsets = Arrays.copyOf(offsets, size * 2);
    }
    instructions[size] = instruction;
    offsets[size++] = offset;
  }

  void move(int target, int source, int offset) {
    if (target != source) {
      emit(Opcode.MOVE, target, source, 0, offset);
    }
  }

  int instruction(int pc) {
    return instructions[pc];
  }

  /** Completes the jump or loop instruction at {@code pc}. */
  void aim(int pc, int a, int targetPc) {
    if (!reaches(pc, targetPc)) {
      throw new Rejection(offsets[pc], "control structure too long");
    }
    int bx = targetPc - (pc + 1) + Lua.MAXARG_sBx;
    instructions[pc] = Lua.GET_OPCODE(instructions[pc]) | a << Lua.POS_A | bx << Lua.POS_Bx;
  }

  static boolean reaches(int pc, int targetPc) {
    return Math.abs(targetPc - (pc + 1)) <= Lua.MAXARG_sBx;
  }

  /** The first free register. */
  int top() {
    return top;
  }

  /** Takes or frees registers, so that {@code register} is the first free one. */
  void setTop(int register, int offset) {
    if (register > frameSize) {
      if (register > MAX_REGISTERS) {
        throw new Rejection(offset, "function or expression needs too many registers");
      }
      frameSize = register;
    }
    top = register;
  }

  /** Frees {@code register} and all above it. */
  void release(int register) {
    top = register;
  }

  /** Takes the first free register. */
  int reserve(int offset) {
    setTop(top + 1, offset);
    return top - 1;
  }

  int frameSize() {
    return frameSize;
  }

  int[] instructions() {
    return Arrays.copyOf(instructions, size);
  }

  int[] offsets() {
    return Arrays.copyOf(offsets, size);
  }
}
