package lockstep.emulator.match;

import java.util.HashSet;
import java.util.Set;
import lockstep.emulator.game.engine.Engine;
import lockstep.emulator.report.Rule;
import lockstep.lua.host.StackEntry;
import lockstep.lua.realtime.RealtimeBinding;
import lockstep.lua.realtime.RealtimeHost;
import lockstep.lua.synced.SyncedBinding;
import lockstep.lua.vm.Closure;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaValue;

/** Binds the Java collections into one client, and watches how its script uses them. */
final class CollectionClasses implements RealtimeHost {
  private static final String UNCONFIRMED = "an unconfirmed view";

  private final Match match;
  private final Engine engine;
  private final Set<String> noted = new HashSet<>();

  private CollectionClasses(Match match, Engine engine) {
    this.match = match;
    this.engine = engine;
  }

  static void install(Match match, Client client) {
    CollectionClasses classes = new CollectionClasses(match, client.engine());
    LuaState lua = client.engine().lua();
    SyncedBinding.install(
        lua, match.setup().dev(), () -> classes.note("SyncedMap and SyncedSet exist", "synced"));
    RealtimeBinding.install(lua, classes);
    match.program().bundle().install(lua);
  }

  @Override
  public void used(String className) {
    note("the realtime collections exist", "realtime");
  }

  @Override
  public boolean readsUnconfirmed() {
    return engine.variations().differs(Rule.LOCAL_VALUE, UNCONFIRMED);
  }

  @Override
  public boolean raisesUnconfirmed(LuaValue handler) {
    StackEntry place =
        handler instanceof Closure closure
            ? new StackEntry(closure.code(), 0)
            : engine.variations().caller().author();
    return !engine
        .variations()
        .visit(Rule.LOCAL_VALUE, UNCONFIRMED, place, LuaValue.NIL)
        .isPinned();
  }

  /** A scenario or a line at the REPL is never shipped, so only the map's own use counts. */
  private void note(String classes, String library) {
    if (!noted.contains(library)
        && match.program().isMapCode(engine.variations().caller().author().code().chunk())) {
      noted.add(library);
      String message =
          classes
              + " only in the emulator: add the output of `lockstep lib export "
              + library
              + "` to the map";
      match
          .notes()
          .remark(
              library,
              new Observations.Remark(
                  Rule.EMULATOR_ONLY,
                  message,
                  engine.lua().stack(),
                  engine.scheduler().nowMicros(),
                  engine.variations().own().client(),
                  0,
                  false,
                  false));
    }
  }
}
