package lockstep.lua.grammar;

import lockstep.lua.grammar.LuaParser.FunctionBodyContext;
import lockstep.lua.syntax.Rejection;
import lockstep.lua.syntax.SourceText;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Stops the parser at the first error, and words it as Lua 5.3 does. */
final class Complaints extends DefaultErrorStrategy {
  private final SourceText source;

  Complaints(SourceText source) {
    this.source = source;
  }

  /** Does nothing, so that an error shows where a particular token is needed. */
  @Override
  public void sync(Parser parser) {}

  /** No alternative of a rule starts with the next token. */
  @Override
  public void reportError(Parser parser, RecognitionException error) {
    ParserRuleContext rule = parser.getContext();
    Token found = parser.getCurrentToken();
    String complaint =
        switch (rule.getRuleIndex()) {
          case LuaParser.RULE_localStatement -> "<name> expected";
          case LuaParser.RULE_forStatement -> "'=' or 'in' expected";
          case LuaParser.RULE_functionBody, LuaParser.RULE_parameter -> "<name> or '...' expected";
          case LuaParser.RULE_arguments ->
              found.equals(rule.start) ? "function arguments expected" : "unexpected symbol";
          default -> "unexpected symbol";
        };
    throw near(found, complaint);
  }

  /** The next token is not the one that must come. */
  @Override
  public Token recoverInline(Parser parser) {
    int expected = parser.getExpectedTokens().getMinElement();
    Token found = parser.getCurrentToken();
    String complaint = describe(expected) + " expected";
    Token opener = opener(parser.getContext(), expected);
    if (opener != null) {
      int line = source.line(opener.getStartIndex());
      if (line != source.line(blamedOffset(found))) {
        complaint += " (to close " + describe(opener.getType()) + " at line " + line + ")";
      }
    }
    throw near(found, complaint);
  }

  private static @Nullable Token opener(ParserRuleContext rule, int closer) {
    if (rule instanceof FunctionBodyContext function) {
      return closer == LuaParser.END ? function.keyword : null;
    }
    return switch (closer) {
      case LuaParser.END, LuaParser.UNTIL, LuaParser.CLOSE_PAREN, LuaParser.CLOSE_BRACE ->
          rule.start;
      default -> null;
    };
  }

  private static String describe(int type) {
    return switch (type) {
      case Token.EOF -> "<eof>";
      case LuaParser.NAME -> "<name>";
      default -> LuaParser.VOCABULARY.getLiteralName(type);
    };
  }

  /** The line on which the function around a rule starts; 0 for the main chunk. */
  int functionLine(ParserRuleContext rule) {
    for (ParserRuleContext outer = rule; outer != null; outer = outer.getParent()) {
      if (outer instanceof FunctionBodyContext function) {
        return source.line(function.keyword.getStartIndex());
      }
    }
    return 0;
  }

  Rejection near(Token token, String complaint) {
    return new Rejection(blamedOffset(token), complaint + " near " + show(token));
  }

  private String show(Token token) {
    if (token.getType() == Token.EOF) {
      return "<eof>";
    }
    int first = source.at(token.getStartIndex());
    return first < ' ' || first > '~'
        ? "'<\\" + first + ">'"
        : source.quote(token.getStartIndex(), token.getStopIndex() + 1);
  }

  /** Lua names the last line of a token that spans several. */
  private int blamedOffset(Token token) {
    int start = token.getStartIndex();
    return source.line(token.getStopIndex()) > source.line(start) ? token.getStopIndex() : start;
  }
}
