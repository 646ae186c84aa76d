package lockstep.lua.lib;

import lockstep.lua.value.Text;
import lockstep.lua.vm.Coroutine;
import lockstep.lua.vm.Intrinsic;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The {@code coroutine} table. */
public final class CoroutineLibrary {
  private static final LuaString SUSPENDED = Text.of("suspended");
  private static final LuaString RUNNING = Text.of("running");
  private static final LuaString NORMAL = Text.of("normal");
  private static final LuaString DEAD = Text.of("dead");

  /** A coroutine that has not started, with its wrapper. */
  private static final int COROUTINE_BYTES = 96;

  private CoroutineLibrary() {}

  public static void install(LuaState state) {
    Library library = Library.named(state, "coroutine");
    library.put("resume", Intrinsic.resume(state));
    library.put("yield", Intrinsic.yielding(state));
    library.define("create", CoroutineLibrary::create);
    library.define("isyieldable", args -> LuaValue.valueOf(state.isYieldable()));
    library.define("running", args -> state.runningCoroutine());
    library.define("status", CoroutineLibrary::status);
    library.define("wrap", args -> Intrinsic.wrapping(state, create(args)));
  }

  private static Coroutine create(Arguments args) {
    args.state().allocate(COROUTINE_BYTES);
    return new Coroutine(args.function(1));
  }

  private static Varargs status(Arguments args) {
    if (args.get(1) instanceof Coroutine coroutine) {
      return switch (coroutine.status()) {
        case SUSPENDED -> SUSPENDED;
        case RUNNING -> RUNNING;
        case NORMAL -> NORMAL;
        case DEAD -> DEAD;
      };
    }
    throw args.bad(1, "thread expected");
  }
}
