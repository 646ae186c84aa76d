package lockstep.emulator.blizzard;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import lockstep.emulator.report.CannotJudge;
import lockstep.lua.code.Chunk;
import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.compile.SyntaxError;
import lockstep.lua.vm.Closure;
import lockstep.lua.vm.LuaState;
import org.luaj.vm2.LuaValue;

/**
 * The script that defines the helpers and the {@code bj_} globals before the map loads. It needs
 * the natives and their constants, {@code __jarray}, {@code FourCC} and {@code __missing(name)}.
 * Immutable, and shared between threads.
 */
public final class BlizzardScript {
  private final Chunk chunk;

  private final boolean defersNatives;

  private BlizzardScript(Chunk chunk, boolean defersNatives) {
    this.chunk = chunk;
    this.defersNatives = defersNatives;
  }

  /** Our own helpers, compiled on first use. */
  public static BlizzardScript builtIn() {
    return BuiltIn.SCRIPT;
  }

  /**
   * The user's Blizzard.j. The chunk has the file's name and line numbers.
   *
   * @throws CannotJudge if the file cannot be read, is not JASS or is past a limit
   */
  public static BlizzardScript from(Path file) {
    return translate(JassSource.read(file));
  }

  static BlizzardScript translate(JassSource source) {
    String lua = JassTranslator.translate(source);
    try {
      return new BlizzardScript(
          LuaCompiler.compile(lua.getBytes(StandardCharsets.UTF_8), source.name()), false);
    } catch (SyntaxError e) {
      throw source.error(e.line(), 1, "this JASS has no Lua form: " + e.reason());
    }
  }

  public Chunk chunk() {
    return chunk;
  }

  /** Runs as much of it as calls no native, and gives the function that does the rest. */
  public Closure load(LuaState lua) {
    LuaValue main = lua.instantiate(chunk.main());
    return (Closure) (defersNatives ? main.call() : main);
  }

  private static final class BuiltIn {
    static final BlizzardScript SCRIPT =
        new BlizzardScript(
            LuaCompiler.compile(
                BuiltInSource.text().getBytes(StandardCharsets.UTF_8), "built-in Blizzard.j"),
            true);
  }
}
