package lockstep.lua.grammar;

import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.UnbufferedTokenStream;

/**
 * Keeps the next token at hand. The parser asks for it a dozen times before it moves on, and a
 * script is read before the JIT has made ANTLR's general way of answering cheap.
 */
final class Lookahead extends UnbufferedTokenStream<Token> {
  private Token next = super.LT(1);
  private int nextType = next.getType();

  Lookahead(Scanner scanner) {
    super(scanner);
  }

  @Override
  public Token LT(int ahead) {
    return ahead == 1 ? next : super.LT(ahead);
  }

  @Override
  public int LA(int ahead) {
    return ahead == 1 ? nextType : super.LA(ahead);
  }

  @Override
  public void consume() {
    super.consume();
    next = super.LT(1);
    nextType = next.getType();
  }
}
