package lockstep.lua.compile;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import lockstep.lua.code.Chunk;
import lockstep.lua.code.Code;
import lockstep.lua.code.Comment;
import lockstep.lua.grammar.ParsedScript;
import lockstep.lua.syntax.Expression.Function;
import lockstep.lua.syntax.Rejection;
import lockstep.lua.syntax.SourceText;
import lockstep.lua.syntax.Statement;
import lockstep.lua.value.Text;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.Prototype;

/** Compiles Lua 5.3. Holds no state, so any number of threads may use it at once. */
public final class LuaCompiler implements Globals.Compiler {
  /**
   * Compiles a script. The chunk keeps {@code source}, which must not change afterwards.
   *
   * @param name as messages show it, such as {@code war3map.lua}
   * @throws SyntaxError at the first fault
   */
  public static Chunk compile(byte[] source, String name) {
    return compile(source, name, UnaryOperator.identity());
  }

  /** Compiles a script whose top-level statements first pass through {@code edit}. */
  public static Chunk compile(byte[] source, String name, UnaryOperator<List<Statement>> edit) {
    var text = new SourceText(source);
    try {
      ParsedScript script = ParsedScript.parse(text);
      return compile(
          text, name, edit.apply(script.body()), script.environmentName(), script.comments());
    } catch (Rejection rejection) {
      throw located(rejection, text, name);
    }
  }

  /**
   * Compiles a tree whose offsets point into {@code text}, which need not be Lua.
   *
   * @param environmentName the tree's own {@code _ENV}, since equal names are one object
   */
  public static Chunk compile(
      SourceText text,
      String name,
      List<Statement> body,
      LuaString environmentName,
      List<Comment> comments) {
    var unit = new ScriptContext(text, Text.of(name), environmentName, new ArrayList<>());
    int lastByte = Math.max(text.bytes().length - 1, 0);
    try {
      Code main =
          FunctionCompiler.compileMain(
              unit, new Function("main chunk", List.of(), true, body, 0, lastByte));
      return new Chunk(name, text.bytes(), main, unit.calls(), comments);
    } catch (Rejection rejection) {
      throw located(rejection, text, name);
    }
  }

  private static SyntaxError located(Rejection rejection, SourceText text, String name) {
    int offset = rejection.offset();
    return new SyntaxError(name, text.line(offset), text.column(offset), rejection.reason());
  }

  @Override
  public Prototype compile(InputStream stream, String name) throws IOException {
    return compile(stream.readAllBytes(), name).main();
  }
}
