import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lockstep.lua.GameLua;
import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.synced.SyncedBinding;
import lockstep.lua.value.Text;
import lockstep.lua.host.Host;
import lockstep.lua.host.Limits;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaString;

/** {@code RunLua SCRIPT}: runs a script on the bare runtime, with a real {@code os.clock}. */
final class RunLua implements Host {
  private final long startNanos = System.nanoTime();

  public static void main(String[] arguments) throws IOException {
    Limits usual = Limits.DEFAULT;
    Limits endless = new Limits(0, usual.callDepth(), usual.stringBytes(), usual.memoryBytes());
    LuaState lua = GameLua.create(new RunLua(), endless);
    SyncedBinding.install(lua, false, () -> {});
    byte[] source = Files.readAllBytes(Path.of(arguments[0]));
    lua.instantiate(LuaCompiler.compile(source, "benchmark").main()).call();
  }

  @Override
  public float clock() {
    return (System.nanoTime() - startNanos) / 1e9f;
  }

  @Override
  public void print(LuaString line) {
    Turns.end(Text.decode(line));
  }
}
