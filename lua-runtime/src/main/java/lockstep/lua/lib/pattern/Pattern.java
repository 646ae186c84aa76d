package lockstep.lua.lib.pattern;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.luaj.vm2.LuaString;

/**
 * A compiled pattern: a flat list of items, since Lua's patterns have no alternatives and repeat
 * only single bytes. Immutable.
 *
 * <p>Lua complains of a malformed part only if matching gets that far. So a fault compiles to a
 * last item that raises the error.
 */
public final class Pattern {
  /** Roughly the most memory that one byte of a pattern compiles to. */
  public static final int BYTES_PER_CHARACTER = 80;

  private static final ByteSet SPECIAL = ByteSet.anyOf("^$*+?.([%-");

  enum Kind {
    ONE,
    OPTIONAL,
    LONGEST,
    SHORTEST,
    FRONTIER,
    BALANCED,
    OPEN,
    CLOSE,
    POSITION,
    REPEAT_CAPTURE,
    END,
    FAULT
  }

  /** The operand is a capture's index, or a balanced pair's two bytes. */
  record Item(Kind kind, ByteSet set, int operand) {}

  final Item[] items;
  final boolean anchored;
  final int captureCount;
  final String fault;

  private Pattern(Reader reader, boolean anchored) {
    this.items = reader.items.toArray(new Item[0]);
    this.anchored = anchored;
    this.captureCount = reader.captureCount;
    this.fault = reader.fault;
  }

  /** Compiles a pattern. Unless {@code mayAnchor}, a leading caret is an ordinary character. */
  public static Pattern compile(LuaString text, boolean mayAnchor) {
    var reader = new Reader(text);
    boolean anchored = mayAnchor && reader.accept('^');
    while (reader.peek() >= 0 && reader.fault.isEmpty()) {
      reader.item();
    }
    return new Pattern(reader, anchored);
  }

  /** Whether {@code string.find} looks for the text as it stands. */
  public static boolean isPlain(LuaString text) {
    for (int i = 0; i < text.m_length; i++) {
      if (SPECIAL.contains(text.luaByte(i))) {
        return false;
      }
    }
    return true;
  }

  private static final class Reader {
    private static final int MAX_CAPTURES = 32;

    private final LuaString text;
    private final List<Item> items = new ArrayList<>();
    private final Deque<Integer> openCaptures = new ArrayDeque<>();
    private int position;
    private int captureCount;
    private String fault = "";

    Reader(LuaString text) {
      this.text = text;
    }

    private void item() {
      int first = next();
      if (first == '(') {
        openCapture();
      } else if (first == ')') {
        closeCapture();
      } else if (first == '$' && peek() < 0) {
        add(Kind.END, 0);
      } else if (first == '%') {
        escape(next());
      } else if (first == '[') {
        repetition(set());
      } else {
        repetition(first == '.' ? ByteSet.ALL : ByteSet.of(first));
      }
    }

    private void openCapture() {
      if (captureCount == MAX_CAPTURES) {
        fail("too many captures");
      } else if (accept(')')) {
        add(Kind.POSITION, captureCount++);
      } else {
        openCaptures.push(captureCount);
        add(Kind.OPEN, captureCount++);
      }
    }

    private void closeCapture() {
      if (openCaptures.isEmpty()) {
        fail("invalid pattern capture");
      } else {
        add(Kind.CLOSE, openCaptures.pop());
      }
    }

    private void escape(int letter) {
      if (letter < 0) {
        fail("malformed pattern (ends with '%')");
      } else if (letter == 'b') {
        balanced(next(), next());
      } else if (letter == 'f') {
        if (accept('[')) {
          items.add(new Item(Kind.FRONTIER, set(), 0));
        } else {
          fail("missing '[' after '%f' in pattern");
        }
      } else if (letter >= '0' && letter <= '9') {
        repeatCapture(letter - '1');
      } else {
        repetition(ByteSet.escaped(letter));
      }
    }

    private void balanced(int opener, int closer) {
      if (closer < 0) {
        fail("malformed pattern (missing arguments to '%b')");
      } else {
        add(Kind.BALANCED, opener << Byte.SIZE | closer);
      }
    }

    private void repeatCapture(int index) {
      if (index < 0 || index >= captureCount || openCaptures.contains(index)) {
        fail("invalid capture index %" + (index + 1));
      } else {
        add(Kind.REPEAT_CAPTURE, index);
      }
    }

    private void repetition(ByteSet set) {
      Kind kind = Kind.ONE;
      if (accept('+')) {
        items.add(new Item(Kind.ONE, set, 0));
        kind = Kind.LONGEST;
      } else if (accept('*')) {
        kind = Kind.LONGEST;
      } else if (accept('-')) {
        kind = Kind.SHORTEST;
      } else if (accept('?')) {
        kind = Kind.OPTIONAL;
      }
      items.add(new Item(kind, set, 0));
    }

    /** Reads a set after its opening bracket. */
    private ByteSet set() {
      boolean inverted = accept('^');
      int end = closingBracket();
      ByteSet set = ByteSet.NONE;
      while (position < end) {
        int first = next();
        if (first == '%') {
          set = set.union(ByteSet.escaped(next()));
        } else if (position + 1 < end && accept('-')) {
          set = set.union(ByteSet.range(first, next()));
        } else {
          set = set.union(ByteSet.of(first));
        }
      }
      position = end + 1;
      return inverted ? set.complement() : set;
    }

    /** A bracket that comes first in a set, or after a percent sign, does not close it. */
    private int closingBracket() {
      for (int at = position; at < text.m_length; at += text.luaByte(at) == '%' ? 2 : 1) {
        if (at > position && text.luaByte(at) == ']') {
          return at;
        }
      }
      fail("malformed pattern (missing ']')");
      return position;
    }

    private void add(Kind kind, int operand) {
      items.add(new Item(kind, ByteSet.NONE, operand));
    }

    private void fail(String message) {
      add(Kind.FAULT, 0);
      fault = message;
    }

    private int peek() {
      return position < text.m_length ? text.luaByte(position) : -1;
    }

    private int next() {
      int value = peek();
      position++;
      return value;
    }

    private boolean accept(char wanted) {
      boolean found = peek() == wanted;
      if (found) {
        position++;
      }
      return found;
    }
  }
}
