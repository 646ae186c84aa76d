package lockstep.emulator.repl;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import lockstep.emulator.match.TopLevel;
import lockstep.lua.code.Chunk;
import lockstep.lua.compile.SyntaxError;
import lockstep.lua.grammar.ParsedScript;
import lockstep.lua.syntax.Rejection;
import lockstep.lua.syntax.SourceText;
import lockstep.lua.syntax.Statement;
import org.jspecify.annotations.Nullable;

/** One step of a session: some Lua, which may be an expression. */
public final class Line {
  private static final String RETURN = "return";

  /** Lua would take that for a call of whatever ends the line before. */
  private static final Pattern OPENS_PARENTHESIS =
      Pattern.compile("(?s)(?:\\s++|--\\[(=*)\\[.*?]\\1]|--[^\\n]*+)*+\\(");

  private final String text;
  private final Chunk chunk;
  private final boolean expression;

  private Line(String text, Chunk chunk, boolean expression) {
    this.text = text;
    this.chunk = chunk;
    this.expression = expression;
  }

  /** Compiles it as statements or, failing that, as a list of expressions. */
  static Line parse(String name, String text) {
    try {
      return new Line(text, compile(name, text), false);
    } catch (SyntaxError asStatements) {
      try {
        return new Line(text, compile(name, RETURN + " " + text), true);
      } catch (SyntaxError asExpression) {
        throw reach(asExpression, RETURN.length() + 1) > reach(asStatements, 0)
            ? asExpression
            : asStatements;
      }
    }
  }

  /** Whether the text is wrong only in that it stops too soon. */
  public static boolean isUnfinished(String text) {
    try {
      parse("", text);
      return false;
    } catch (SyntaxError error) {
      return error.reason().endsWith("<eof>") && !error.reason().startsWith("unfinished string");
    }
  }

  /** As it was given. */
  public String text() {
    return text;
  }

  /** Its first line. */
  public String headline() {
    return text.lines().findFirst().orElse("") + (text.contains("\n") ? " ..." : "");
  }

  Chunk chunk() {
    return chunk;
  }

  /** Lua that does the same as a part of a longer file. */
  String statements() {
    String end = text.contains("--") || text.contains("\n") ? "\nend" : " end";
    if (expression) {
      return "do local _ = " + text + end;
    }
    List<Statement> body = bodyOf(text);
    if (TopLevel.standsAlone(body)) {
      return ";(function(...) " + text + end + ")()";
    }
    String whole = text;
    if (finalReturn(body) instanceof Statement.Return last) {
      int keyword = text.lastIndexOf(RETURN);
      while (!isStatementStart(keyword)) {
        keyword = text.lastIndexOf(RETURN, keyword - 1);
      }
      whole =
          text.substring(0, keyword)
              + (last.values().isEmpty() ? "do" : "do local _ =")
              + text.substring(keyword + RETURN.length())
              + end;
    }
    return (OPENS_PARENTHESIS.matcher(text).lookingAt() ? ";" : "") + whole;
  }

  /** Whether a top-level statement could begin here, where no {@code return} has yet. */
  private boolean isStatementStart(int index) {
    try {
      return finalReturn(bodyOf(text.substring(0, index))) == null;
    } catch (Rejection inTheMiddle) {
      return false;
    }
  }

  private static @Nullable Statement finalReturn(List<Statement> body) {
    return body.stream().filter(Statement.Return.class::isInstance).findFirst().orElse(null);
  }

  private static List<Statement> bodyOf(String source) {
    return ParsedScript.parse(new SourceText(source.getBytes(StandardCharsets.UTF_8))).body();
  }

  private static Chunk compile(String name, String source) {
    return TopLevel.compile(source.getBytes(StandardCharsets.UTF_8), name);
  }

  /** How far into the typed text the compiler came. */
  private static long reach(SyntaxError error, int prefixLength) {
    return ((long) error.line() << 32) + error.column() - (error.line() == 1 ? prefixLength : 0);
  }
}
