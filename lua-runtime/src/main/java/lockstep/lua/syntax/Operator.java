package lockstep.lua.syntax;

import lockstep.lua.code.Opcode;

/** Lua's operators, from the loosest to the tightest. */
public enum Operator {
  OR("or", 1, Opcode.TEST),
  AND("and", 2, Opcode.TEST),
  LESS("<", 3, Opcode.LT),
  GREATER(">", 3, Opcode.LT),
  AT_MOST("<=", 3, Opcode.LE),
  AT_LEAST(">=", 3, Opcode.LE),
  EQUAL("==", 3, Opcode.EQ),
  UNEQUAL("~=", 3, Opcode.EQ),
  BIT_OR("|", 4, Opcode.BOR),
  BIT_XOR("~", 5, Opcode.BXOR),
  BIT_AND("&", 6, Opcode.BAND),
  SHIFT_LEFT("<<", 7, Opcode.SHL),
  SHIFT_RIGHT(">>", 7, Opcode.SHR),
  CONCAT("..", 8, Opcode.CONCAT),
  ADD("+", 9, Opcode.ADD),
  SUBTRACT("-", 9, Opcode.SUB),
  MULTIPLY("*", 10, Opcode.MUL),
  DIVIDE("/", 10, Opcode.DIV),
  FLOOR_DIVIDE("//", 10, Opcode.IDIV),
  MODULO("%", 10, Opcode.MOD),
  NOT("not", 11, Opcode.NOT),
  NEGATE("-", 11, Opcode.UNM),
  LENGTH("#", 11, Opcode.LEN),
  BIT_NOT("~", 11, Opcode.BNOT),
  POWER("^", 12, Opcode.POW);

  private final String symbol;
  private final int tightness;
  private final int opcode;

  Operator(String symbol, int tightness, int opcode) {
    this.symbol = symbol;
    this.tightness = tightness;
    this.opcode = opcode;
  }

  public String symbol() {
    return symbol;
  }

  /** The instruction that does this operator's work. */
  public int opcode() {
    return opcode;
  }

  public boolean isPrefix() {
    return tightness == NOT.tightness;
  }

  public boolean isComparison() {
    return tightness == EQUAL.tightness;
  }

  /** Whether this operator gets the operand that stands between it and {@code next}. */
  public boolean bindsBefore(Operator next) {
    boolean groupsRight = next == CONCAT || next == POWER;
    return groupsRight ? tightness > next.tightness : tightness >= next.tightness;
  }
}
