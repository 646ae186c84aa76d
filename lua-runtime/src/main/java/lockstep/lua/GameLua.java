package lockstep.lua;

import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.host.Host;
import lockstep.lua.host.Limits;
import lockstep.lua.lib.BaseLibrary;
import lockstep.lua.lib.CoroutineLibrary;
import lockstep.lua.lib.MathLibrary;
import lockstep.lua.lib.OsLibrary;
import lockstep.lua.lib.StringLibrary;
import lockstep.lua.lib.TableLibrary;
import lockstep.lua.lib.Utf8Library;
import lockstep.lua.vm.LuaState;

/** Makes Lua states that have the game's language and libraries, but none of its natives. */
public final class GameLua {
  private GameLua() {}

  public static LuaState create(Host host, Limits limits) {
    LuaState state = new LuaState(host, limits);
    state.compiler = new LuaCompiler();
    BaseLibrary.install(state);
    CoroutineLibrary.install(state);
    StringLibrary.install(state);
    TableLibrary.install(state);
    MathLibrary.install(state);
    Utf8Library.install(state);
    OsLibrary.install(state);
    return state;
  }
}
