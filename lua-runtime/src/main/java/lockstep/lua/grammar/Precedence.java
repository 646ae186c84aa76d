package lockstep.lua.grammar;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import lockstep.lua.syntax.Expression;
import lockstep.lua.syntax.Expression.Binary;
import lockstep.lua.syntax.Expression.Run;
import lockstep.lua.syntax.Expression.Unary;
import lockstep.lua.syntax.Folding;
import lockstep.lua.syntax.Operator;
import org.jspecify.annotations.Nullable;

/** Shapes operands and operators, met from left to right, into a tree. */
final class Precedence {
  /** An operator that waits for its right operand. A prefix one has no left operand. */
  private record Waiting(@Nullable Expression left, @Nullable Operator operator, int offset) {}

  /** Marks where an expression starts, and shields the operators of those around it. */
  private static final Waiting START = new Waiting(null, null, 0);

  private static final @Nullable Operator[] PREFIX_BY_TOKEN = operatorsByToken(true);
  private static final @Nullable Operator[] INFIX_BY_TOKEN = operatorsByToken(false);

  private final Deque<Waiting> waiting = new ArrayDeque<>();

  private static @Nullable Operator[] operatorsByToken(boolean prefix) {
    var operators = new Operator[LuaLexer.VOCABULARY.getMaxTokenType() + 1];
    for (Operator operator : Operator.values()) {
      String literal = "'" + operator.symbol() + "'";
      for (int type = 0; type < operators.length; type++) {
        if (operator.isPrefix() == prefix
            && literal.equals(LuaLexer.VOCABULARY.getLiteralName(type))) {
          operators[type] = operator;
        }
      }
    }
    return operators;
  }

  /** How many expressions and operators are open, which is what Lua counts as nesting. */
  int depth() {
    return waiting.size();
  }

  void open() {
    waiting.push(START);
  }

  void prefix(int tokenType, int offset) {
    waiting.push(new Waiting(null, PREFIX_BY_TOKEN[tokenType], offset));
  }

  void infix(Expression operand, int tokenType, int offset) {
    Operator operator = requireNonNull(INFIX_BY_TOKEN[tokenType]);
    waiting.push(new Waiting(complete(operand, operator), operator, offset));
  }

  Expression close(Expression lastOperand) {
    // Every operator binds before the loosest one.
    Expression whole = complete(lastOperand, Operator.OR);
    waiting.pop();
    return whole;
  }

  /** Applies the waiting operators that bind before {@code next}. */
  private Expression complete(Expression operand, Operator next) {
    Expression right = operand;
    Operator operator = waiting.element().operator();
    while (operator != null && operator.bindsBefore(next)) {
      Waiting top = waiting.pop();
      Expression left = top.left();
      right =
          left == null
              ? Folding.fold(new Unary(operator, right, top.offset()))
              : join(operator, left, right, top.offset());
      operator = waiting.element().operator();
    }
    return right;
  }

  private static Expression join(Operator operator, Expression left, Expression right, int offset) {
    if (operator != Operator.AND && operator != Operator.OR && operator != Operator.CONCAT) {
      return Folding.fold(new Binary(operator, left, right, offset));
    }
    List<Expression> operands;
    if (left instanceof Run run && run.operator() == operator) {
      operands = run.operands();
    } else {
      operands = new ArrayList<>(3);
      operands.add(left);
    }
    if (right instanceof Run run && run.operator() == operator) {
      operands.addAll(run.operands());
    } else {
      operands.add(right);
    }
    return new Run(operator, operands, offset);
  }
}
