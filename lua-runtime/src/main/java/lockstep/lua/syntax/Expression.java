package lockstep.lua.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * An expression. Equal strings and names in one tree are the same object.
 *
 * <p>Lua's limit on nesting bounds the depth of a tree, except down the left of a {@link Link}.
 */
public sealed interface Expression {
  /** The byte offset in the source that an error in this expression is blamed on. */
  int offset();

  /** Whether this gives any number of values when it ends a list. */
  default boolean isOpenEnded() {
    return this instanceof Call || this instanceof Vararg;
  }

  /** This, without the parentheses that make no difference where one value is wanted anyway. */
  default Expression withoutParentheses() {
    return this;
  }

  /** Nil, a boolean, a number or a string. */
  record Literal(LuaValue value, int offset) implements Expression {}

  /** {@code ...} */
  record Vararg(int offset) implements Expression {}

  /** A variable of any kind, where it is declared or used. */
  record Name(LuaString name, int offset) implements Expression {}

  /** A function, from its keyword to its {@code end}. The name is for people and may be empty. */
  record Function(
      String name,
      List<Name> parameters,
      boolean vararg,
      List<Statement> body,
      int offset,
      int endKeywordOffset)
      implements Expression {
    public Function named(String newName) {
      return new Function(newName, parameters, vararg, body, offset, endKeywordOffset);
    }
  }

  /** A table constructor. */
  record Constructor(List<Field> fields, int offset) implements Expression {}

  /** An entry of a constructor. A list item has no key. */
  record Field(@Nullable Expression key, Expression value) {}

  /** Gives exactly one value, and cannot be assigned to. */
  record Parenthesized(Expression inner) implements Expression {
    @Override
    public int offset() {
      return inner.offset();
    }

    @Override
    public Expression withoutParentheses() {
      return inner.withoutParentheses();
    }
  }

  /** A prefix operator and its operand. */
  record Unary(Operator operator, Expression operand, int offset) implements Expression {}

  /** A whole run of {@code and}, of {@code or} or of {@code ..}, with two operands or more. */
  record Run(Operator operator, List<Expression> operands, int offset) implements Expression {}

  /** One step of a chain such as {@code a.b(c) + d}. A chain has no limit: walk it with a loop. */
  sealed interface Link extends Expression {
    Expression left();
  }

  /** An arithmetic, bitwise or comparison operator and its operands. */
  record Binary(Operator operator, Expression left, Expression right, int offset) implements Link {}

  /** {@code left[key]} or {@code left.key}. */
  record Index(Expression left, Expression key, int offset) implements Link {}

  /** {@code left(arguments)} or {@code left:method(arguments)}. */
  record Call(Expression left, @Nullable Literal method, List<Expression> arguments, int offset)
      implements Link {}
}
