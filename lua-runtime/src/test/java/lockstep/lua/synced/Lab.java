package lockstep.lua.synced;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lockstep.lua.GameLua;
import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.host.Host;
import lockstep.lua.host.Limits;
import lockstep.lua.host.Outcome;
import lockstep.lua.value.Text;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A Lua state in which to try a collection. */
public final class Lab {
  public final LuaState state;

  public Lab() {
    this(Limits.DEFAULT);
  }

  Lab(Limits limits) {
    state = GameLua.create(new Host() {}, limits);
  }

  /** A library that maps ship. */
  public static byte[] library(String name) {
    try {
      return Files.readAllBytes(Path.of("..", "scripts", "lib", name + ".lua"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] resource(String name) {
    try (InputStream in = Lab.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a chunk and gives its first result as {@code tostring} shows it. */
  public String eval(String source) {
    return Text.decode(state.tostring(run(source.getBytes(UTF_8), "test")));
  }

  LuaValue run(byte[] source, String name, LuaValue... args) {
    return call(state.instantiate(LuaCompiler.compile(source, name).main()), args).arg1();
  }

  public Varargs call(LuaValue function, LuaValue... args) {
    Outcome outcome = state.spawn(function, LuaValue.varargsOf(args)).resume();
    if (outcome instanceof Outcome.Finished finished) {
      return finished.values();
    }
    throw new AssertionError(
        outcome instanceof Outcome.Failed failed ? failed.message() : outcome.toString());
  }
}
