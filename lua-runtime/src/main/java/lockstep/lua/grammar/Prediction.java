package lockstep.lua.grammar;

import static lockstep.lua.grammar.LuaParser.ASSIGN;
import static lockstep.lua.grammar.LuaParser.CLOSE_BRACE;
import static lockstep.lua.grammar.LuaParser.COLON;
import static lockstep.lua.grammar.LuaParser.COMMA;
import static lockstep.lua.grammar.LuaParser.DOT;
import static lockstep.lua.grammar.LuaParser.NAME;
import static lockstep.lua.grammar.LuaParser.OPEN_BRACE;
import static lockstep.lua.grammar.LuaParser.OPEN_BRACKET;
import static lockstep.lua.grammar.LuaParser.OPEN_PAREN;
import static lockstep.lua.grammar.LuaParser.SEMICOLON;
import static lockstep.lua.grammar.LuaParser.STRING;

import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ParserATNSimulator;

/**
 * Makes the three choices that one token does not settle, by Lua's own rules.
 *
 * <p>ANTLR's prediction would read all the arguments of every call to learn whether its parenthesis
 * starts a new statement. In Lua it never does.
 */
final class Prediction extends ParserATNSimulator {
  private static final int REPEAT_LOOP = 1;
  private static final int LEAVE_LOOP = 2;
  private static final int BRACKETED_FIELD = 1;
  private static final int NAMED_FIELD = 2;
  private static final int LIST_ITEM = 3;

  Prediction(LuaParser parser) {
    super(parser, LuaParser._ATN, LuaParser._decisionToDFA, LuaParser._sharedContextCache);
  }

  @Override
  public int adaptivePredict(TokenStream input, int decision, ParserRuleContext context) {
    int next = input.LA(1);
    return switch (context.getRuleIndex()) {
      case LuaParser.RULE_suffixed -> startsSuffix(next) ? REPEAT_LOOP : LEAVE_LOOP;
      case LuaParser.RULE_table ->
          (next == COMMA || next == SEMICOLON) && input.LA(2) != CLOSE_BRACE
              ? REPEAT_LOOP
              : LEAVE_LOOP;
      case LuaParser.RULE_field -> {
        if (next == OPEN_BRACKET) {
          yield BRACKETED_FIELD;
        }
        yield next == NAME && input.LA(2) == ASSIGN ? NAMED_FIELD : LIST_ITEM;
      }
      default -> super.adaptivePredict(input, decision, context);
    };
  }

  private static boolean startsSuffix(int type) {
    return switch (type) {
      case DOT, COLON, OPEN_BRACKET, OPEN_PAREN, OPEN_BRACE, STRING -> true;
      default -> false;
    };
  }
}
