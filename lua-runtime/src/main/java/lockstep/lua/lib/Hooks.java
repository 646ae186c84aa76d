package lockstep.lua.lib;

import lockstep.lua.function.HostFunction;
import lockstep.lua.value.Text;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * The game writes {@code print} and {@code math.random} in Lua, on top of natives that it finds
 * among the globals. So a map that replaces one of those natives changes them too.
 */
final class Hooks {
  static final LuaString DISPLAY_TEXT = Text.of("DisplayTextToPlayer");
  static final LuaString LOCAL_PLAYER = Text.of("GetLocalPlayer");
  static final LuaString RANDOM_INT = Text.of("GetRandomInt");
  static final LuaString RANDOM_REAL = Text.of("GetRandomReal");
  static final LuaString RANDOM_SEED = Text.of("SetRandomSeed");

  private Hooks() {}

  /** Whether the global holds a script's own value, so that the host must not be asked directly. */
  static boolean isHooked(LuaState state, LuaString name) {
    LuaValue global = state.env().rawget(name);
    return !global.isnil() && !(global instanceof HostFunction);
  }

  static LuaValue call(LuaState state, LuaString name, LuaValue... arguments) {
    return state.apply(state.index(state.env(), name), LuaValue.varargsOf(arguments)).arg1();
  }
}
