package lockstep.lua.lib;

import lockstep.lua.lib.pattern.Matcher;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The replacing half of {@code string.gsub}. */
final class Substitution {
  private Substitution() {}

  static Varargs replaceAll(Captures match, Arguments args) {
    LuaString subject = match.subject();
    int limit = args.integer(4, Integer.MAX_VALUE);
    LuaValue given = args.get(3);
    args.check(
        given.isstring() || given.istable() || given.isfunction(),
        3,
        "string/function/table expected");
    LuaString template = given.isstring() ? args.string(3) : null;

    Matcher matcher = match.matcher();
    var output = new Output(match.state());
    int copied = 0;
    int count = 0;
    for (; count < limit && matcher.findNext(); count++) {
      output.append(subject, copied, matcher.start());
      if (template != null) {
        expand(template, match, output);
      } else {
        ask(given, match, output);
      }
      copied = matcher.end();
    }
    if (count == 0) {
      return LuaValue.varargsOf(subject, LuaValue.ZERO);
    }
    output.append(subject, copied, subject.m_length);
    return LuaValue.varargsOf(output.finish(), LuaValue.valueOf(count));
  }

  private static void expand(LuaString template, Captures match, Output output) {
    match.state().charge(template.m_length);
    for (int at = 0; at < template.m_length; at++) {
      int value = template.luaByte(at);
      if (value != '%') {
        output.append(value);
        continue;
      }
      int escaped = ++at < template.m_length ? template.luaByte(at) : 0;
      if (escaped == '%') {
        output.append('%');
      } else if (escaped == '0') {
        keep(match, output);
      } else if (escaped >= '1' && escaped <= '9') {
        output.append(match.capture(escaped - '1').strvalue());
      } else {
        throw new ScriptError("invalid use of '%' in replacement string");
      }
    }
  }

  private static void ask(LuaValue source, Captures match, Output output) {
    LuaValue answer =
        source.isfunction()
            ? match.state().apply(source, match.captures()).arg1()
            : match.state().index(source, match.capture(0));
    if (!answer.toboolean()) {
      keep(match, output);
    } else if (answer.isstring()) {
      output.append(answer.strvalue());
    } else {
      throw new ScriptError("invalid replacement value (a " + answer.typename() + ")");
    }
  }

  private static void keep(Captures match, Output output) {
    output.append(match.subject(), match.matcher().start(), match.matcher().end());
  }
}
