package lockstep.lua.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A script's bytes and its lines. As in Lua, LF, CR, CR LF and LF CR each end one line. */
public final class SourceText {
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);
  private static final int MAX_QUOTED_BYTES = 80;

  private final byte[] bytes;
  private int[] lineStarts = new int[16];
  private int lineCount = 1;

  public SourceText(byte[] bytes) {
    this.bytes = bytes;
    int mark = BYTE_ORDER_MARK.length;
    boolean marked =
        bytes.length >= mark && Arrays.equals(bytes, 0, mark, BYTE_ORDER_MARK, 0, mark);
    lineStarts[0] = marked ? mark : 0;
    int offset = nextLineEnd(0);
    while (offset < bytes.length) {
      if (lineCount == lineStarts.length) {
        lineStarts = Arrays.copyOf(lineStarts, lineCount * 2);
      }
      offset = pastLineEnd(offset);
      lineStarts[lineCount++] = offset;
      offset = nextLineEnd(offset);
    }
  }

  private int nextLineEnd(int from) {
    int offset = from;
    while (offset < bytes.length && !isLineEnd(bytes[offset])) {
      offset++;
    }
    return offset;
  }

  public static boolean isLineEnd(int character) {
    return character == '\n' || character == '\r';
  }

  /** The offset after the line end, of one byte or two, that starts at {@code offset}. */
  public int pastLineEnd(int offset) {
    int next = at(offset + 1);
    return isLineEnd(next) && next != bytes[offset] ? offset + 2 : offset + 1;
  }

  /** The first offset, from this one on, that holds no white space. */
  public int pastBlanks(int from) {
    int offset = from;
    while (at(offset) == ' ' || (at(offset) >= '\t' && at(offset) <= '\r')) {
      offset++;
    }
    return offset;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** The byte at an offset, from 0 to 255; -1 past the end. */
  public int at(int offset) {
    return offset < bytes.length ? bytes[offset] & 0xFF : -1;
  }

  /** The offset at which the script starts, after any byte order mark. */
  public int start() {
    return lineStarts[0];
  }

  /** The line, from 1, that holds an offset. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, 1, lineCount, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The line of each offset. Faster than one at a time, since neighbours mostly share a line. */
  public int[] lines(int[] offsets) {
    int[] lines = new int[offsets.length];
    int line = 1;
    for (int i = 0; i < offsets.length; i++) {
      int offset = offsets[i];
      if (offset < lineStarts[line - 1] || (line < lineCount && offset >= lineStarts[line])) {
        line = line(offset);
      }
      lines[i] = line;
    }
    return lines;
  }

  /** The column of an offset, from 1, in characters. */
  public int column(int offset) {
    String before = text(Math.min(offset, lineStarts[line(offset) - 1]), offset);
    return before.codePointCount(0, before.length()) + 1;
  }

  /** A line, from 1, without its end. */
  public String lineText(int line) {
    return text(lineStarts[line - 1], nextLineEnd(lineStarts[line - 1]));
  }

  public String text(int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  /**
   * Some source in quotes, for a message. Of a long stretch it keeps the end, where the fault is.
   */
  public String quote(int from, int to) {
    return to - from <= MAX_QUOTED_BYTES
        ? "'" + text(from, to) + "'"
        : "'..." + text(to - MAX_QUOTED_BYTES, to) + "'";
  }
}
