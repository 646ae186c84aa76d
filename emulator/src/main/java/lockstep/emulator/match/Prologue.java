package lockstep.emulator.match;

import lockstep.emulator.blizzard.BlizzardScript;
import lockstep.emulator.natives.Dispatcher;
import lockstep.emulator.natives.model.Families;
import lockstep.lua.host.Host;
import lockstep.lua.host.Limits;
import lockstep.lua.vm.Closure;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.Snapshot;

/** The game's globals as every client has them before the map loads: made once, and then copied. */
final class Prologue {
  private static final Prologue BUILT_IN = new Prologue(BlizzardScript.builtIn());

  private final Snapshot snapshot;

  private Prologue(BlizzardScript blizzard) {
    LuaState lua = new LuaState(new Host() {}, Limits.DEFAULT);
    Families.table().declare(lua.env());
    Builtins.install(lua.env());
    snapshot = new Snapshot(lua, blizzard.load(lua));
  }

  @SuppressWarnings("ReferenceEquality")
  static Prologue of(BlizzardScript blizzard) {
    return blizzard == BlizzardScript.builtIn() ? BUILT_IN : new Prologue(blizzard);
  }

  /** Defines the globals, and gives the function that the client is to run before the map. */
  Closure install(LuaState lua, Dispatcher dispatcher) {
    return snapshot.restore(lua, Families.table().bind(dispatcher));
  }
}
