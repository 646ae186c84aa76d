package lockstep.lua.grammar;

import java.util.List;
import lockstep.lua.code.Comment;
import lockstep.lua.syntax.SourceText;
import lockstep.lua.syntax.Statement;
import org.luaj.vm2.LuaString;

/**
 * A parsed script.
 *
 * @param environmentName the string that stands for {@code _ENV} in this tree
 */
public record ParsedScript(
    List<Statement> body, List<Comment> comments, LuaString environmentName) {
  /** Throws a {@link lockstep.lua.syntax.Rejection} at the first error. */
  public static ParsedScript parse(SourceText source) {
    var scanner = new Scanner(source);
    var parser = new LuaParser(new Lookahead(scanner));
    parser.setBuildParseTree(false);
    parser.setInterpreter(new Prediction(parser));
    parser.setErrorHandler(new Complaints(source));
    return new ParsedScript(parser.chunk().tree, scanner.comments(), scanner.intern("_ENV"));
  }
}
