package lockstep.lua.realtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Splits messages into packets that the game carries unharmed, printable and at most 255 bytes, and
 * joins them again. A sender's packets arrive in order, but those of others may come between.
 */
final class Packets {
  private static final int BODY_BYTES = 254;
  private static final int MESSAGE_BYTES = 16 * 1024 * 1024;
  private static final char WHOLE = 'W';
  private static final char BEGIN = 'B';
  private static final char MIDDLE = 'M';
  private static final char END = 'E';
  private static final char ESCAPE = '~';
  private static final String HEX_DIGITS = "0123456789ABCDEF";
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private final Map<Integer, StringBuilder> unfinished = new HashMap<>();

  static List<String> split(String message) {
    String text = escape(message);
    checkSize(text.length());
    List<String> packets = new ArrayList<>();
    for (int start = 0; start < text.length(); start += BODY_BYTES) {
      int end = Math.min(start + BODY_BYTES, text.length());
      boolean last = end == text.length();
      char mark = start == 0 ? (last ? WHOLE : BEGIN) : (last ? END : MIDDLE);
      packets.add(mark + text.substring(start, end));
    }
    return packets;
  }

  static void checkSize(int bytes) {
    if (bytes > MESSAGE_BYTES) {
      throw new IllegalArgumentException("a write takes at most 16 MiB");
    }
  }

  /** The message that this packet completes, if any. One that is out of place voids its message. */
  @Nullable String join(int sender, String packet) {
    StringBuilder text = unfinished.remove(sender);
    char mark = packet.isEmpty() ? ' ' : packet.charAt(0);
    if (mark == WHOLE || mark == BEGIN) {
      text = new StringBuilder();
    } else if (text == null || (mark != MIDDLE && mark != END)) {
      return null;
    }
    if (text.append(packet, 1, packet.length()).length() > MESSAGE_BYTES) {
      return null;
    }
    if (mark == WHOLE || mark == END) {
      return unescape(text.toString());
    }
    unfinished.put(sender, text);
    return null;
  }

  void forget(int sender) {
    unfinished.remove(sender);
  }

  private static String escape(String message) {
    StringBuilder text = new StringBuilder(message.length());
    for (int i = 0; i < message.length(); i++) {
      char c = message.charAt(i);
      if (c >= ' ' && c < ESCAPE) {
        text.append(c);
      } else {
        text.append(ESCAPE).append(HEX.toHexDigits((byte) c));
      }
    }
    return text.toString();
  }

  private static @Nullable String unescape(String text) {
    StringBuilder message = new StringBuilder(text.length());
    int i = 0;
    while (i < text.length()) {
      char c = text.charAt(i++);
      if (c == ESCAPE) {
        int high = hexDigit(text, i++);
        int low = hexDigit(text, i++);
        if (high < 0 || low < 0) {
          return null;
        }
        c = (char) (high * 16 + low);
      }
      message.append(c);
    }
    return message.toString();
  }

  private static int hexDigit(String text, int index) {
    return index < text.length() ? HEX_DIGITS.indexOf(text.charAt(index)) : -1;
  }
}
