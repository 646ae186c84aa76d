package lockstep.emulator.blizzard;

/** As much of a JASS type as changes the Lua that is written. */
enum JassType {
  INTEGER("__jarray(0)"),
  REAL("__jarray(0.0)"),
  STRING("__jarray(\"\")"),
  BOOLEAN("__jarray(false)"),
  /** Handles, code, nothing, and names from a newer game than the one that we know. */
  OTHER("{}");

  private final String emptyArray;

  JassType(String emptyArray) {
    this.emptyArray = emptyArray;
  }

  static JassType named(String name) {
    return switch (name) {
      case "integer" -> INTEGER;
      case "real" -> REAL;
      case "string" -> STRING;
      case "boolean" -> BOOLEAN;
      default -> OTHER;
    };
  }

  /** The Lua for a new array of this type. */
  String emptyArray() {
    return emptyArray;
  }
}
