package lockstep.emulator.blizzard;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lockstep.emulator.api.Declaration;
import lockstep.emulator.api.GameApi;
import lockstep.emulator.api.ValueType;

/** The types of the names in scope: the file's own, then the game's natives and constants. */
final class Symbols {
  /** Lua's keywords that are names in JASS. */
  private static final Set<String> RESERVED =
      Set.of("break", "do", "end", "for", "goto", "in", "nil", "repeat", "until", "while");

  private final Map<String, Signature> functions = new HashMap<>();
  private final Map<String, JassType> globals = new HashMap<>();
  private final Map<String, JassType> locals = new HashMap<>();

  record Signature(List<JassType> parameters, JassType result) {
    static final Signature UNKNOWN = new Signature(List.of(), JassType.OTHER);

    JassType parameter(int index) {
      return index < parameters.size() ? parameters.get(index) : JassType.OTHER;
    }
  }

  /** No JASS name starts with an underscore, so the new name is free. */
  static String luaName(String name) {
    return RESERVED.contains(name) ? "_" + name : name;
  }

  void declareFunction(String name, Signature signature) {
    functions.put(name, signature);
  }

  void declareGlobal(String name, JassType type) {
    globals.put(name, type);
  }

  void declareLocal(String name, JassType type) {
    locals.put(name, type);
  }

  void leaveFunction() {
    locals.clear();
  }

  Signature function(String name) {
    Signature own = functions.get(name);
    return own != null
        ? own
        : GameApi.findNative(name).map(Symbols::signature).orElse(Signature.UNKNOWN);
  }

  /** The type of a variable, or of an array's elements. */
  JassType variable(String name) {
    JassType own = locals.getOrDefault(name, globals.get(name));
    return own != null
        ? own
        : GameApi.findConstant(name).map(constant -> type(constant.type())).orElse(JassType.OTHER);
  }

  private static Signature signature(Declaration declaration) {
    return new Signature(
        declaration.parameters().stream().map(parameter -> type(parameter.type())).toList(),
        type(declaration.returns()));
  }

  private static JassType type(ValueType type) {
    return JassType.named(type.typeName());
  }
}
