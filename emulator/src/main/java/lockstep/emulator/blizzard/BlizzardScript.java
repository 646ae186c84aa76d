package lockstep.emulator.blizzard;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import lockstep.emulator.report.CannotJudge;
import lockstep.lua.code.Chunk;
import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.compile.SyntaxError;

/**
 * The script that each client runs before the map, to define the helpers and the {@code bj_}
 * globals. It needs the natives and their constants, {@code __jarray}, {@code FourCC} and {@code
 * __missing(name)}. Immutable, and shared between threads.
 */
public final class BlizzardScript {
  private final Chunk chunk;

  private BlizzardScript(Chunk chunk) {
    this.chunk = chunk;
  }

  /** Our own helpers, read on first use. */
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
          LuaCompiler.compile(lua.getBytes(StandardCharsets.UTF_8), source.name()));
    } catch (SyntaxError e) {
      throw source.error(e.line(), 1, "this JASS has no Lua form: " + e.reason());
    }
  }

  public Chunk chunk() {
    return chunk;
  }

  private static final class BuiltIn {
    static final BlizzardScript SCRIPT = new BlizzardScript(BuiltInImage.read());
  }
}
