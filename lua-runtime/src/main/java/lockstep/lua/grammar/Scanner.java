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

  /** A string of the script, and the type of token that it is when it stands bare. */
  private record Word(LuaString string, int type) {}

  private final SourceText source;
  private final StringLiterals literals;
  private final List<Comment> comments = new ArrayList<>();

  /** Keyed by Java strings, whose map stays fast even if a script makes their hashes collide. */
  private final Map<String, Word> words = new HashMap<>();

  Scanner(SourceText source) {
    super(new ByteStream(source));
    this.source = source;
    this.literals = new StringLiterals(source);
    for (int type = 1; type <= VOCABULARY.getMaxTokenType(); type++) {
      String quoted = VOCABULARY.getLiteralName(type);
      if (quoted != null && isWordByte(quoted.charAt(1), true)) {
        add(quoted.substring(1, quoted.length() - 1), type);
      }
    }
  }

  List<Comment> comments() {
    return comments;
  }

  /** The script's one string with these bytes, given as one character each. */
  LuaString intern(String bytes) {
    return word(bytes).string();
  }

  private Word word(String bytes) {
    Word word = words.get(bytes);
    return word != null ? word : add(bytes, NAME);
  }

  private Word add(String bytes, int type) {
    var word = new Word(LuaString.valueUsing(bytes.getBytes(ISO_8859_1)), type);
    words.put(bytes, word);
    return word;
  }

  @Override
  public Token nextToken() {
    Token token = nextTokenOrComment();
    while (token.getType() == COMMENT || token.getType() == LONG_COMMENT) {
      int start = token.getStartIndex();
      String text = source.text(start, token.getStopIndex() + 1);
      comments.add(new Comment(start, source.line(start), text));
      token = nextTokenOrComment();
    }
    return token;
  }

  /**
   * Reads blanks and words directly. They are most of a script, and ANTLR would spend a good part
   * of a second on learning every letter that can follow every start of a keyword.
   */
  private Token nextTokenOrComment() {
    int start = source.pastBlanks(_input.index());
    int end = start;
    while (isWordByte(source.at(end), end == start)) {
      end++;
    }
    _input.seek(end);
    if (end == start) {
      return super.nextToken();
    }
    Word word = word(literals.verbatim(start, end));
    LuaValue value = word.type() == NAME ? word.string() : valueOfKeyword(word.type());
    return new Lexeme(word.type(), start, end, value);
  }

  private static boolean isWordByte(int value, boolean first) {
    return (value >= 'a' && value <= 'z')
        || (value >= 'A' && value <= 'Z')
        || value == '_'
        || (!first && value >= '0' && value <= '9');
  }

  private static LuaValue valueOfKeyword(int type) {
    return type == TRUE || type == FALSE ? LuaValue.valueOf(type == TRUE) : LuaValue.NIL;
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
      case STRING -> intern(literals.quoted(start));
      case NUMERAL -> numeral(start, end);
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
