package lockstep.lua.lib;

import lockstep.lua.lib.pattern.Matcher;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A matcher's latest match, as Lua values. */
record Captures(LuaState state, LuaString subject, Matcher matcher) {
  /** A capture, from 0. A pattern without any captures the whole match. */
  LuaValue capture(int index) {
    if (index >= matcher.captureCount()) {
      if (index > 0) {
        throw new ScriptError("invalid capture index %" + (index + 1));
      }
      return Strings.slice(state, subject, matcher.start(), matcher.end());
    }
    return matcher.isPosition(index)
        ? LuaValue.valueOf(matcher.start(index) + 1)
        : Strings.slice(state, subject, matcher.start(index), matcher.end(index));
  }

  Varargs captures() {
    if (matcher.captureCount() <= 1) {
      return capture(0);
    }
    var values = new LuaValue[matcher.captureCount()];
    for (int i = 0; i < values.length; i++) {
      values[i] = capture(i);
    }
    return LuaValue.varargsOf(values);
  }
}
