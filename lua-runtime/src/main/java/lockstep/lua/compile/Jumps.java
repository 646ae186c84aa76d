package lockstep.lua.compile;

import java.util.ArrayList;
import java.util.List;
import lockstep.lua.code.Opcode;
import lockstep.lua.compile.Variables.Local;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;

/**
 * One function's jumps. They are all completed at its end, when it is known where each lands and
 * which of the locals that it leaves behind were captured and so must be closed.
 */
final class Jumps {
  /** Bounds the search for the end of a series of jumps, which may be a cycle. */
  private static final int MAX_HOPS = 16;

  /** A place to jump to, which may be bound before or after the jumps to it. */
  static final class Target {
    private int pc;
    private int level;
  }

  private record Jump(int pc, Target target, @Nullable Local innermost) {}

  private final Assembler code;
  private final Variables variables;
  private final List<Jump> jumps = new ArrayList<>();

  Jumps(Assembler code, Variables variables) {
    this.code = code;
    this.variables = variables;
  }

  void jump(Target target, int offset) {
    jumps.add(new Jump(code.pc(), target, variables.innermost()));
    code.emit(Opcode.JMP, 0, 0, 0, offset);
  }

  /** Makes the next instruction the target. */
  void bind(Target target) {
    bind(target, variables.count());
  }

  /** The same, for a target at which only the first {@code level} locals count as in scope. */
  void bind(Target target, int level) {
    target.pc = code.pc();
    target.level = level;
  }

  /** Runs out of the scope of the locals from register {@code level} up. */
  void leaveScope(int level, int offset) {
    Local innermost = variables.innermost();
    if (innermost != null && innermost.isCapturedDownTo(level)) {
      var next = new Target();
      jump(next, offset);
      bind(next, level);
    }
    variables.dropTo(level);
  }

  void resolve() {
    for (Jump jump : jumps) {
      int level = jump.target().level;
      Local innermost = jump.innermost();
      boolean closes = innermost != null && innermost.isCapturedDownTo(level);
      code.aim(jump.pc(), closes ? level + 1 : 0, jump.target().pc);
    }
    for (Jump jump : jumps) {
      shorten(jump.pc(), jump.target().pc);
    }
  }

  /** Aims a jump that lands on plain jumps at where those lead. */
  private void shorten(int pc, int targetPc) {
    int landing = targetPc;
    for (int hop = 0; hop < MAX_HOPS; hop++) {
      int next = code.instruction(landing);
      int onward = landing + 1 + Lua.GETARG_sBx(next);
      if (Lua.GET_OPCODE(next) != Opcode.JMP
          || Lua.GETARG_A(next) != 0
          || !Assembler.reaches(pc, onward)) {
        break;
      }
      landing = onward;
    }
    code.aim(pc, Lua.GETARG_A(code.instruction(pc)), landing);
  }
}
