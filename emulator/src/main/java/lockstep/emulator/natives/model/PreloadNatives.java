package lockstep.emulator.natives.model;

import lockstep.emulator.natives.Call;
import lockstep.emulator.natives.Models;
import lockstep.emulator.report.Rule;
import lockstep.emulator.world.store.PreloadFiles;
import lockstep.lua.code.Chunk;
import lockstep.lua.value.Table;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaValue;

/** The natives through which maps write files and read them back. */
final class PreloadNatives {
  private PreloadNatives() {}

  static void define(Models models) {
    models.act("Preload", call -> files(call).append(call.string(0)));
    models.act("PreloadGenClear", call -> files(call).clear());
    models.act("PreloadGenEnd", call -> files(call).write(call.text(0)));
    models.act(
        "Preloader",
        call -> {
          // The answer that all clients can share is that the file is not there.
          if (call.engine().variations().differs(Rule.LOCAL_VALUE, "Preloader")) {
            files(call).load(call.text(0)).ifPresent(script -> run(script, call));
          }
        });
  }

  private static PreloadFiles files(Call call) {
    return call.world().storage().files();
  }

  /** Files redefine {@code Preload} to collect their lines, which must not outlast them. */
  private static void run(Chunk script, Call call) {
    LuaState lua = call.engine().lua();
    Table inherit = new Table();
    inherit.rawset(LuaValue.INDEX, lua.env());
    Table globals = new Table();
    globals.setmetatable(inherit);
    call.engine().callbacks().call(lua.instantiate(script.main(), globals), call.context());
  }
}
