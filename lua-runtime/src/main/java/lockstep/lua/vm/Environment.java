package lockstep.lua.vm;

import lockstep.lua.code.Code;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaFunction;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/**
 * The LuaJ face of a state. LuaJ's {@code Globals} is itself a stock table, which no script may
 * see, so this passes reads, writes and loads on to the {@link Table} that scripts know as _G.
 */
@SuppressWarnings("ReferenceEquality")
abstract class Environment extends Globals {
  private final Table env = new Table();

  Environment() {
    // LuaJ's main coroutine is never used, and holds a weak reference, which cannot be copied.
    running = null;
    loader =
        (prototype, name, environment) ->
            instantiate((Code) prototype, environment == this ? env : environment);
  }

  /** The table of globals. */
  public final Table env() {
    return env;
  }

  /** Makes a main function whose _ENV is the given value. */
  public abstract LuaFunction instantiate(Code code, LuaValue environment);

  public final LuaFunction instantiate(Code code) {
    return instantiate(code, env);
  }

  @Override
  public final LuaValue load(String script) {
    return load(script, script);
  }

  @Override
  public final LuaValue load(String script, String chunkName) {
    return load(script, chunkName, env);
  }

  /** LuaJ's own would break characters outside the BMP. */
  @Override
  public final LuaValue load(String script, String chunkName, LuaTable environment) {
    return load(Text.of(script).toInputStream(), chunkName, "t", environment);
  }

  @Override
  public final LuaValue get(LuaValue key) {
    return env.get(key);
  }

  @Override
  public final void set(LuaValue key, LuaValue value) {
    env.set(key, value);
  }

  @Override
  public final LuaValue rawget(LuaValue key) {
    return env.rawget(key);
  }

  @Override
  public final void rawset(LuaValue key, LuaValue value) {
    env.rawset(key, value);
  }
}
