package lockstep.lua.syntax;

import java.util.ArrayDeque;
import lockstep.lua.syntax.Expression.Index;
import lockstep.lua.syntax.Expression.Literal;
import lockstep.lua.syntax.Expression.Name;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;

/** Spells the expressions that can serve as the name of a function. */
public final class Paths {
  private Paths() {}

  /** A name or a dotted path as text, such as {@code os.time}; null for anything else. */
  public static @Nullable String spell(Expression expression) {
    if (expression instanceof Name name) {
      return Text.decode(name.name());
    }
    var parts = new ArrayDeque<String>();
    Expression rest = expression;
    while (rest instanceof Index index) {
      String key = spellKey(index.key());
      if (key == null) {
        return null;
      }
      parts.addFirst(key);
      rest = index.left();
    }
    if (!(rest instanceof Name root)) {
      return null;
    }
    parts.addFirst(Text.decode(root.name()));
    return String.join(".", parts);
  }

  /** The text of a string literal; null for anything else. */
  public static @Nullable String spellKey(Expression key) {
    return key instanceof Literal literal && literal.value() instanceof LuaString text
        ? Text.decode(text)
        : null;
  }
}
