package lockstep.lua.lib.format;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The conversions of C99's {@code strftime}, for a time in UTC. */
public final class DateFields {
  private DateFields() {}

  /** The text for a conversion such as {@code Y} or {@code Od}; null if there is no such one. */
  public static @Nullable String write(String conversion, LocalDateTime time) {
    if (!conversion.matches("[^EO]|E[cCxXyY]|O[deHImMSuUVwWy]")) {
      return null;
    }
    char letter = conversion.charAt(conversion.length() - 1);
    String pattern = javaPattern(letter);
    return pattern == null
        ? computed(letter, time)
        : DateTimeFormatter.ofPattern(pattern, Locale.US).format(time);
  }

  private static @Nullable String javaPattern(char letter) {
    return switch (letter) {
      case 'a' -> "EEE";
      case 'A' -> "EEEE";
      case 'b', 'h' -> "MMM";
      case 'B' -> "MMMM";
      case 'c' -> "EEE MMM ppd HH:mm:ss uuuu";
      case 'd' -> "dd";
      case 'D', 'x' -> "MM/dd/uu";
      case 'e' -> "ppd";
      case 'F' -> "uuuu-MM-dd";
      case 'H' -> "HH";
      case 'I' -> "hh";
      case 'j' -> "DDD";
      case 'm' -> "MM";
      case 'M' -> "mm";
      case 'p' -> "a";
      case 'r' -> "hh:mm:ss a";
      case 'R' -> "HH:mm";
      case 'S' -> "ss";
      case 'T', 'X' -> "HH:mm:ss";
      case 'y' -> "uu";
      case 'Y' -> "uuuu";
      default -> null;
    };
  }

  private static @Nullable String computed(char letter, LocalDateTime time) {
    int weekday = time.getDayOfWeek().getValue();
    return switch (letter) {
      case 'C' -> twoDigits(time.getYear() / 100);
      case 'g' -> twoDigits(time.get(IsoFields.WEEK_BASED_YEAR) % 100);
      case 'G' -> Integer.toString(time.get(IsoFields.WEEK_BASED_YEAR));
      case 'u' -> Integer.toString(weekday);
      case 'w' -> Integer.toString(weekday % 7);
      case 'U' -> twoDigits((time.getDayOfYear() + 6 - weekday % 7) / 7);
      case 'V' -> twoDigits(time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
      case 'W' -> twoDigits((time.getDayOfYear() + 7 - weekday) / 7);
      case 'z' -> "+0000";
      case 'Z' -> "UTC";
      case 'n' -> "\n";
      case 't' -> "\t";
      case '%' -> "%";
      default -> null;
    };
  }

  private static String twoDigits(int value) {
    return FloatDigits.zeroPadded(Integer.toString(value), 2);
  }
}
