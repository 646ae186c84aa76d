package lockstep.lua.synced;

import lockstep.lua.host.Probe;
import lockstep.lua.vm.LuaState;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/**
 * One of the two classes in one Lua state.
 *
 * @param settings the object whose {@code devMode} is read at each insertion
 * @param state whose limits count the work; null in LuaJ's stock globals
 */
record LuaClass(Flavour flavour, LuaValue settings, @Nullable LuaState state) {
  private static final LuaString DEV_MODE = LuaValue.valueOf("devMode");

  boolean inDevMode() {
    return settings.get(DEV_MODE).toboolean();
  }

  /** Counts one step of a loop that runs in Java. */
  void charge() {
    if (state != null) {
      state.charge(1);
    }
  }

  void allocate(long bytes) {
    if (state != null) {
      state.allocate(bytes);
    }
  }

  @Nullable Probe probe() {
    return state == null ? null : state.probe();
  }
}
