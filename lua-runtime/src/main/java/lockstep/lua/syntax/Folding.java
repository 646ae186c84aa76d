package lockstep.lua.syntax;

import lockstep.lua.code.Opcode;
import lockstep.lua.syntax.Expression.Binary;
import lockstep.lua.syntax.Expression.Literal;
import lockstep.lua.syntax.Expression.Unary;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaValue;

/** Works out operators on literals while compiling. What would raise an error is left to run. */
public final class Folding {
  private static final lockstep.lua.value.ArithmeticOperator[] ARITHMETIC =
      lockstep.lua.value.ArithmeticOperator.values();

  private Folding() {}

  public static Expression fold(Unary unary) {
    if (unary.operator() == Operator.NOT && unary.operand() instanceof Literal literal) {
      return new Literal(LuaValue.valueOf(!literal.value().toboolean()), unary.offset());
    }
    return arithmetic(unary, unary.operator(), unary.operand(), unary.operand());
  }

  public static Expression fold(Binary binary) {
    return arithmetic(binary, binary.operator(), binary.left(), binary.right());
  }

  private static Expression arithmetic(
      Expression whole, Operator operator, Expression left, Expression right) {
    int opcode = operator.opcode();
    if (opcode >= Opcode.ADD
        && opcode <= Opcode.BNOT
        && left instanceof Literal first
        && right instanceof Literal second
        && first.value() instanceof LuaNumber a
        && second.value() instanceof LuaNumber b
        && !((opcode == Opcode.MOD || opcode == Opcode.IDIV) && b.todouble() == 0)) {
      LuaNumber result = ARITHMETIC[opcode - Opcode.ADD].apply(a, b);
      return result == null ? whole : new Literal(result, whole.offset());
    }
    return whole;
  }
}
