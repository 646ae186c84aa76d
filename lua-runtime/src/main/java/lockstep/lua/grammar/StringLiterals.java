package lockstep.lua.grammar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import lockstep.lua.syntax.Rejection;
import lockstep.lua.syntax.SourceText;
import lockstep.lua.value.Utf8;

/** Decodes string literals. Each character of a result is one byte of the Lua string. */
final class StringLiterals {
  private static final String ESCAPE_LETTERS = "abfnrtv\\\"'";
  private static final String ESCAPED_BYTES = "\007\b\f\n\r\t\013\\\"'";

  private final SourceText source;
  private final StringBuilder decoded = new StringBuilder();
  private int start;
  private int position;

  StringLiterals(SourceText source) {
    this.source = source;
  }

  String verbatim(int from, int to) {
    return new String(source.bytes(), from, to - from, ISO_8859_1);
  }

  /** The inside of a long bracket: each line end becomes LF, and a leading one is dropped. */
  String bracketed(int from, int to) {
    decoded.setLength(0);
    position = SourceText.isLineEnd(source.at(from)) ? source.pastLineEnd(from) : from;
    while (position < to) {
      if (SourceText.isLineEnd(peek())) {
        lineEnd();
      } else {
        decoded.append((char) source.at(position++));
      }
    }
    return decoded.toString();
  }

  /** The string whose opening quote is at {@code from}. */
  String quoted(int from) {
    int quote = source.at(from);
    decoded.setLength(0);
    start = from;
    position = from + 1;
    for (int next = peek(); next != quote; next = peek()) {
      if (next < 0 || SourceText.isLineEnd(next)) {
        String near = next < 0 ? "<eof>" : source.quote(start, position);
        throw new Rejection(position, "unfinished string near " + near);
      }
      position++;
      if (next == '\\') {
        escape();
      } else {
        decoded.append((char) next);
      }
    }
    return decoded.toString();
  }

  private void escape() {
    int letter = peek();
    if (SourceText.isLineEnd(letter)) {
      lineEnd();
    } else if (letter >= '0' && letter <= '9') {
      decimalEscape();
    } else if (accept('x')) {
      decoded.append((char) (hexDigit() * 16 + hexDigit()));
    } else if (accept('u')) {
      unicodeEscape();
    } else if (accept('z')) {
      position = source.pastBlanks(position);
    } else if (letter >= 0) {
      int known = ESCAPE_LETTERS.indexOf(letter);
      check(known >= 0, "invalid escape sequence");
      decoded.append(ESCAPED_BYTES.charAt(known));
      position++;
    }
  }

  private void lineEnd() {
    decoded.append('\n');
    position = source.pastLineEnd(position);
  }

  private void decimalEscape() {
    int value = 0;
    for (int digits = 0; digits < 3 && peek() >= '0' && peek() <= '9'; digits++) {
      value = value * 10 + source.at(position++) - '0';
    }
    check(value <= 0xFF, "decimal escape too large");
    decoded.append((char) value);
  }

  private void unicodeEscape() {
    check(accept('{'), "missing '{'");
    int codePoint = hexDigit();
    for (int digit = peekHex(); digit >= 0; digit = peekHex()) {
      codePoint = codePoint * 16 + digit;
      check(codePoint <= Character.MAX_CODE_POINT, "UTF-8 value too large");
      position++;
    }
    check(accept('}'), "missing '}'");
    decoded.append(new String(Utf8.encode(codePoint), ISO_8859_1));
  }

  private int hexDigit() {
    int digit = peekHex();
    check(digit >= 0, "hexadecimal digit expected");
    position++;
    return digit;
  }

  private int peekHex() {
    return Character.digit(peek(), 16);
  }

  private int peek() {
    return source.at(position);
  }

  private boolean accept(char wanted) {
    boolean found = peek() == wanted;
    if (found) {
      position++;
    }
    return found;
  }

  /** A complaint quotes the literal up to and including the byte at fault. */
  private void check(boolean valid, String complaint) {
    if (!valid) {
      int end = peek() < 0 ? position : position + 1;
      throw new Rejection(position, complaint + " near " + source.quote(start, end));
    }
  }
}
