package lockstep.emulator.blizzard;

import java.util.List;
import java.util.StringJoiner;
import lockstep.emulator.blizzard.grammar.JassParser;
import org.jspecify.annotations.Nullable;

/**
 * Writes JASS expressions as Lua. Operators keep their places, so Lua's precedence applies; types
 * decide what {@code +} and {@code /} mean.
 */
final class ExpressionTranslator {
  /** What the expressions need in scope: integer division toward zero, where Lua's rounds down. */
  static final String SUPPORT =
      "local function _quotient(a, b) local q = a // b"
          + " return q < 0 and q * b ~= a and q + 1 or q end";

  private final Symbols symbols;

  ExpressionTranslator(Symbols symbols) {
    this.symbols = symbols;
  }

  LuaExpression expression(JassParser.ExpressionContext expression) {
    List<JassParser.SumContext> operands = expression.sum();
    LuaExpression left = sum(operands.get(0));
    for (int i = 1; i < operands.size(); i++) {
      String operator = expression.operators.get(i - 1).getText().replace("!=", "~=");
      left = infix(left, operator, sum(operands.get(i)), JassType.BOOLEAN);
    }
    return left;
  }

  LuaExpression call(JassParser.CallContext call) {
    String name = call.NAME().getText();
    Symbols.Signature signature = symbols.function(name);
    StringJoiner text = new StringJoiner(", ", Symbols.luaName(name) + "(", ")");
    int index = 0;
    for (JassParser.ExpressionContext argument : call.expression()) {
      text.add(expression(argument).as(signature.parameter(index++)));
    }
    return new LuaExpression(text.toString(), signature.result());
  }

  LuaExpression variable(String name, JassParser.@Nullable ExpressionContext index) {
    String subscript = index == null ? "" : "[" + expression(index).text() + "]";
    return new LuaExpression(Symbols.luaName(name) + subscript, symbols.variable(name));
  }

  private LuaExpression sum(JassParser.SumContext sum) {
    List<JassParser.ProductContext> operands = sum.product();
    LuaExpression left = product(operands.get(0));
    for (int i = 1; i < operands.size(); i++) {
      left = arithmetic(left, sum.operators.get(i - 1).getText(), product(operands.get(i)));
    }
    return left;
  }

  private LuaExpression product(JassParser.ProductContext product) {
    List<JassParser.OperandContext> operands = product.operand();
    LuaExpression left = operand(operands.get(0));
    for (int i = 1; i < operands.size(); i++) {
      left = arithmetic(left, product.operators.get(i - 1).getText(), operand(operands.get(i)));
    }
    return left;
  }

  private static LuaExpression arithmetic(
      LuaExpression left, String operator, LuaExpression right) {
    if (operator.equals("+")
        && (left.type() == JassType.STRING || right.type() == JassType.STRING)) {
      return infix(left, "..", right, JassType.STRING);
    }
    if (left.type() != JassType.INTEGER || right.type() != JassType.INTEGER) {
      return infix(left, operator, right, JassType.REAL);
    }
    return operator.equals("/")
        ? new LuaExpression(
            "_quotient(" + left.text() + ", " + right.text() + ")", JassType.INTEGER)
        : infix(left, operator, right, JassType.INTEGER);
  }

  private static LuaExpression infix(
      LuaExpression left, String operator, LuaExpression right, JassType type) {
    return new LuaExpression(left.text() + " " + operator + " " + right.text(), type);
  }

  private LuaExpression operand(JassParser.OperandContext operand) {
    if (operand instanceof JassParser.PrefixedContext prefixed) {
      return prefix(prefixed.operator.getText(), operand(prefixed.operand()));
    }
    if (operand instanceof JassParser.BracketedContext bracketed) {
      LuaExpression inner = expression(bracketed.expression());
      return new LuaExpression("(" + inner.text() + ")", inner.type());
    }
    if (operand instanceof JassParser.CalledContext called) {
      return call(called.call());
    }
    if (operand instanceof JassParser.NamedContext named) {
      return variable(named.NAME().getText(), named.expression());
    }
    if (operand instanceof JassParser.FunctionReferenceContext reference) {
      return new LuaExpression(Symbols.luaName(reference.NAME().getText()), JassType.OTHER);
    }
    return Literals.translate(((JassParser.LiteralContext) operand).value);
  }

  /** The space keeps two minus signs from starting a comment. Lua has no prefix plus. */
  private static LuaExpression prefix(String operator, LuaExpression operand) {
    return operator.equals("+")
        ? operand
        : new LuaExpression(operator + " " + operand.text(), operand.type());
  }
}
