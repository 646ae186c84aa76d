package lockstep.emulator.blizzard;

import lockstep.emulator.blizzard.grammar.JassLexer;
import lockstep.emulator.blizzard.grammar.JassParser;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Parses JASS. It stops at the first error, and at nesting that would exhaust the Java stack. */
final class JassReader extends JassParser {
  /** Of blocks, brackets, calls and prefix operators together. */
  static final int MAX_NESTING = 100;

  /** In one declaration or statement line. */
  static final int MAX_OPERANDS = 1000;

  private static final int SHOWN_CHARACTERS = 40;

  private final JassSource source;
  private int nesting;
  private int operands;

  private JassReader(JassSource source) {
    super(new CommonTokenStream(new JassLexer(CharStreams.fromString(source.text()))));
    this.source = source;
  }

  static FileContext parse(JassSource source) {
    JassReader reader = new JassReader(source);
    reader.removeErrorListeners();
    reader.setErrorHandler(new BailErrorStrategy());
    reader.getInterpreter().setPredictionMode(PredictionMode.SLL);
    try {
      return reader.file();
    } catch (ParseCancellationException e) {
      Token token =
          e.getCause() instanceof RecognitionException cause
              ? cause.getOffendingToken()
              : reader.getCurrentToken();
      throw source.error(token, "this is not JASS: unexpected " + describe(token));
    }
  }

  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    if (nests(rule) && ++nesting > MAX_NESTING) {
      throw source.error(getCurrentToken(), "JASS nests more than " + MAX_NESTING + " deep here");
    }
    if (rule == RULE_line || rule == RULE_variable || rule == RULE_branch) {
      operands = 0;
    } else if (rule == RULE_operand && ++operands > MAX_OPERANDS) {
      throw source.error(
          getCurrentToken(), "this line of JASS has more than " + MAX_OPERANDS + " operands");
    }
    super.enterRule(context, state, rule);
  }

  @Override
  public void exitRule() {
    if (nests(getContext().getRuleIndex())) {
      nesting--;
    }
    super.exitRule();
  }

  private static boolean nests(int rule) {
    return rule == RULE_block || rule == RULE_operand;
  }

  private static String describe(Token token) {
    if (token.getType() == Token.EOF) {
      return "end of file";
    }
    if (token.getType() == EOL) {
      return "end of line";
    }
    String text = token.getText().replaceAll("[^ -~]", "?");
    if (token.getType() == STRAY && !text.equals(token.getText())) {
      return "character U+%04X (the file must be UTF-8 text)"
          .formatted(token.getText().codePointAt(0));
    }
    return "'" + text.substring(0, Math.min(text.length(), SHOWN_CHARACTERS)) + "'";
  }
}
