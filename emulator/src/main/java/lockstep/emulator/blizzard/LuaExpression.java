package lockstep.emulator.blizzard;

/** The Lua text of a JASS expression, and its JASS type. */
record LuaExpression(String text, JassType type) {
  /** The text where {@code wanted} is expected: JASS turns an integer into a real there. */
  String as(JassType wanted) {
    if (type != JassType.INTEGER || wanted != JassType.REAL) {
      return text;
    }
    return text.chars().allMatch(Character::isDigit) ? text + ".0" : "(" + text + ") + 0.0";
  }
}
