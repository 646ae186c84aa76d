package lockstep.cli.repl;

import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells JLine whether an entry goes on, and which word is to be completed. */
final class EntryParser implements Parser {
  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    if (context == ParseContext.ACCEPT_LINE && Repl.endsUnfinished(line)) {
      throw new EOFError(-1, -1, "unfinished Lua");
    }
    boolean takesFile = Completions.takesFile(line);
    int start = Completions.startOfModuleName(line.substring(0, cursor)).orElse(cursor);
    while (start > 0
        && (takesFile
            ? line.charAt(start - 1) != ' '
            : Character.isLetterOrDigit(line.charAt(start - 1)) || line.charAt(start - 1) == '_')) {
      start--;
    }
    return new Word(line, cursor, line.substring(start, cursor));
  }

  /** A backslash is Lua's to read. */
  @Override
  public boolean isEscapeChar(char character) {
    return false;
  }

  /** A line, and the name that ends at its cursor. */
  private record Word(String line, int cursor, String word) implements CompletingParsedLine {
    @Override
    public int wordCursor() {
      return word.length();
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word);
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return word.length();
    }

    @Override
    public int rawWordLength() {
      return word.length();
    }
  }
}
