package lockstep.lua.compile;

import java.util.List;
import lockstep.lua.code.Opcode;
import lockstep.lua.compile.Jumps.Target;
import lockstep.lua.syntax.Expression;
import lockstep.lua.syntax.Expression.Binary;
import lockstep.lua.syntax.Expression.Literal;
import lockstep.lua.syntax.Expression.Run;
import lockstep.lua.syntax.Expression.Unary;
import lockstep.lua.syntax.Operator;

/** Compiles {@code and}, {@code or}, {@code not} and comparisons, as tests and jumps. */
final class Conditions {
  private final Assembler code;
  private final Jumps jumps;
  private final Expressions expressions;

  Conditions(FunctionCompiler function, Expressions expressions) {
    this.code = function.code;
    this.jumps = function.jumps;
    this.expressions = expressions;
  }

  /** Jumps when the condition's truth is {@code truth}, and otherwise goes on. */
  void jumpIf(Expression condition, boolean truth, Target target) {
    int top = code.top();
    Expression bare = condition.withoutParentheses();
    if (bare instanceof Binary binary && binary.operator().isComparison()) {
      compare(binary, expressions.left(binary), truth, target);
    } else if (bare instanceof Unary unary && unary.operator() == Operator.NOT) {
      jumpIf(unary.operand(), !truth, target);
    } else if (bare instanceof Run run && run.operator() != Operator.CONCAT) {
      var past = new Target();
      boolean deciding = decidingTruth(run);
      List<Expression> operands = run.operands();
      for (int i = 0; i < operands.size() - 1; i++) {
        jumpIf(operands.get(i), deciding, deciding == truth ? target : past);
      }
      jumpIf(operands.get(operands.size() - 1), truth, target);
      jumps.bind(past);
    } else if (bare instanceof Literal literal) {
      if (literal.value().toboolean() == truth) {
        jumps.jump(target, literal.offset());
      }
    } else {
      code.emit(Opcode.TEST, expressions.register(bare), 0, bit(truth), bare.offset());
      jumps.jump(target, bare.offset());
    }
    code.release(top);
  }

  /** Puts the value of a run of {@code and} or of {@code or} in a register. */
  void select(Run run, int register) {
    var done = new Target();
    List<Expression> operands = run.operands();
    for (int i = 0; i < operands.size() - 1; i++) {
      keepIf(operands.get(i), decidingTruth(run), register, done);
    }
    expressions.into(operands.get(operands.size() - 1), register);
    jumps.bind(done);
  }

  /** Like {@link #jumpIf}, but the jump takes the value along in a register. */
  private void keepIf(Expression operand, boolean truth, int register, Target done) {
    int top = code.top();
    var past = new Target();
    Expression bare = operand.withoutParentheses();
    int offset = bare.offset();
    if (bare instanceof Run run && run.operator() != Operator.CONCAT) {
      List<Expression> operands = run.operands();
      for (int i = 0; i < operands.size() - 1; i++) {
        if (decidingTruth(run) == truth) {
          keepIf(operands.get(i), truth, register, done);
        } else {
          jumpIf(operands.get(i), !truth, past);
        }
      }
      keepIf(operands.get(operands.size() - 1), truth, register, done);
    } else if (bare instanceof Literal literal) {
      if (literal.value().toboolean() == truth) {
        expressions.into(literal, register);
        jumps.jump(done, offset);
      }
    } else if (isBoolean(bare)) {
      jumpIf(bare, !truth, past);
      code.emit(Opcode.LOADBOOL, register, bit(truth), 0, offset);
      jumps.jump(done, offset);
    } else {
      int value = expressions.register(bare);
      if (value == register) {
        code.emit(Opcode.TEST, value, 0, bit(truth), offset);
      } else {
        code.emit(Opcode.TESTSET, register, value, bit(truth), offset);
      }
      jumps.jump(done, offset);
    }
    jumps.bind(past);
    code.release(top);
  }

  /** Puts the outcome of a comparison, whose left operand is ready, in a register. */
  void comparisonInto(Binary comparison, int left, int register) {
    var holds = new Target();
    compare(comparison, left, true, holds);
    loadOutcome(holds, register, comparison.offset());
  }

  void negationInto(Unary negation, int register) {
    Expression operand = negation.operand().withoutParentheses();
    if (operand instanceof Run || (operand instanceof Binary && isBoolean(operand))) {
      var holds = new Target();
      jumpIf(operand, false, holds);
      loadOutcome(holds, register, negation.offset());
    } else {
      code.emit(Opcode.NOT, register, expressions.register(operand), 0, negation.offset());
    }
  }

  private void loadOutcome(Target holds, int register, int offset) {
    code.emit(Opcode.LOADBOOL, register, 0, 1, offset);
    jumps.bind(holds);
    code.emit(Opcode.LOADBOOL, register, 1, 0, offset);
  }

  private void compare(Binary comparison, int left, boolean truth, Target target) {
    Operator operator = comparison.operator();
    int right = expressions.operand(comparison.right());
    boolean mirrored = operator == Operator.GREATER || operator == Operator.AT_LEAST;
    code.emit(
        operator.opcode(),
        bit(truth != (operator == Operator.UNEQUAL)),
        mirrored ? right : left,
        mirrored ? left : right,
        comparison.offset());
    jumps.jump(target, comparison.offset());
  }

  /** The truth of the operand at which a run stops: true for {@code or}, false for {@code and}. */
  private static boolean decidingTruth(Run run) {
    return run.operator() == Operator.OR;
  }

  private static boolean isBoolean(Expression expression) {
    return (expression instanceof Binary binary && binary.operator().isComparison())
        || (expression instanceof Unary unary && unary.operator() == Operator.NOT);
  }

  private static int bit(boolean value) {
    return value ? 1 : 0;
  }
}
