package lockstep.cli.text;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes untrusted text inert. Whatever a terminal, an editor or a CI runner would act on is written
 * as a Lua escape instead, so that the reader still sees what was there.
 */
public final class Visible {
  /**
   * Control, bidi and other invisible characters, those that XML forbids, and the bracket of a
   * {@code ##[command]}, which CI runners obey anywhere in a line.
   */
  private static final Pattern ACTIVE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]|(?<=##|##vso)\\[");

  private Visible() {}

  /** The text on one line. The caller must not let it begin a line, where "::" is a command. */
  public static String line(String text) {
    return escape(text, Visible::luaEscape);
  }

  /** The lines of a message that may have several. */
  public static List<String> lines(String text) {
    return text.isEmpty() ? List.of("") : text.lines().map(Visible::line).toList();
  }

  /** The text with each active character replaced by what {@code escape} gives for it. */
  public static String escape(String text, UnaryOperator<String> escape) {
    return ACTIVE
        .matcher(text)
        .replaceAll(hit -> Matcher.quoteReplacement(escape.apply(hit.group())));
  }

  private static String luaEscape(String character) {
    return switch (character) {
      case "\t" -> "    ";
      case "\n" -> "\\n";
      case "\r" -> "\\r";
      default -> "\\u{" + Integer.toHexString(character.codePointAt(0)) + "}";
    };
  }
}
