package lockstep.lua.grammar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lockstep.lua.code.Comment;
import lockstep.lua.syntax.Rejection;
import lockstep.lua.syntax.SourceText;
import lockstep.lua.value.Numbers;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** The generated lexer, completed: it reads long brackets, sets comments aside and gives values. */
final class Scanner extends LuaLexer {
  /** A token with the value that it stands for: nil unless it is a name or a literal. */
  static final class Lexeme extends CommonToken {
    final LuaValue value;

    Lexeme(int type, int start, int end, LuaValue value) {
      super(type);
      this.start = start;
      this.stop = end - 1;
      this.value = value;
    }
  }

  private final SourceText source;
  private final StringLiterals literals;
  private final List<Comment> comments = new ArrayList<>();

  /** Keyed by Java strings, whose map stays fast even if a script makes their hashes collide. */
  private final Map<String, LuaString> strings = new HashMap<>();

  Scanner(SourceText source) {
    super(new ByteStream(source));
    this.source = source;
    this.literals = new StringLiterals(source);
  }

  List<Comment> comments() {
    return comments;
  }

  /** The script's one string with these bytes, given as one character each. */
  LuaString intern(String bytes) {
    LuaString string = strings.get(bytes);
    if (string == null) {
      string = LuaString.valueUsing(bytes.getBytes(ISO_8859_1));
      strings.put(bytes, string);
    }
    return string;
  }

  @Override
  public Token nextToken() {
    Token token = super.nextToken();
    while (token.getType() == COMMENT || token.getType() == LONG_COMMENT) {
      int start = token.getStartIndex();
      String text = source.text(start, token.getStopIndex() + 1);
      comments.add(new Comment(start, source.line(start), text));
      token = super.nextToken();
    }
    return token;
  }

  @Override
  public Token emit() {
    int start = _tokenStartCharIndex;
    LuaValue value = read(start, _input.index());
    var lexeme = new Lexeme(_type == LONG_STRING ? STRING : _type, start, _input.index(), value);
    emit(lexeme);
    return lexeme;
  }

  private LuaValue read(int start, int end) {
    return switch (_type) {
      case NAME -> intern(literals.verbatim(start, end));
      case STRING -> intern(literals.quoted(start));
      case NUMERAL -> numeral(start, end);
      case TRUE -> LuaValue.TRUE;
      case FALSE -> LuaValue.FALSE;
      case LONG_STRING -> intern(literals.bracketed(end, skipLongBracket(start, end, "string")));
      case LONG_COMMENT -> {
        skipLongBracket(start + "--".length(), end, "comment");
        yield LuaValue.NIL;
      }
      case BAD_LONG_STRING ->
          throw new Rejection(
              start, "invalid long string delimiter near " + source.quote(start, end));
      default -> LuaValue.NIL;
    };
  }

  private LuaValue numeral(int start, int end) {
    LuaValue number = Numbers.parse(LuaString.valueOf(source.bytes(), start, end - start));
    if (number == null) {
      throw new Rejection(start, "malformed number near " + source.quote(start, end));
    }
    return number;
  }

  /** Moves past the bracket that closes the given opening one, and returns where it starts. */
  private int skipLongBracket(int start, int end, String what) {
    int level = end - start - 2;
    int size = _input.size();
    for (int close = end; close < size; close++) {
      if (source.at(close) == ']') {
        int after = close + 1;
        while (source.at(after) == '=') {
          after++;
        }
        if (after - close - 1 == level && source.at(after) == ']') {
          _input.seek(after + 1);
          return close;
        }
      }
    }
    throw new Rejection(
        size,
        "unfinished long " + what + " (starting at line " + source.line(start) + ") near <eof>");
  }
}
