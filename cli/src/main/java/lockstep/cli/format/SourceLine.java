package lockstep.cli.format;

import lockstep.cli.text.Visible;
import lockstep.emulator.report.Position;

/** A position's line, made visible and cut at the position's column. */
record SourceLine(String before, String after) {
  static SourceLine of(Position position) {
    String text = position.text();
    int characters = text.codePointCount(0, text.length());
    int skipped = Math.max(0, Math.min(characters, position.column() - position.textColumn()));
    String start = position.textColumn() > 1 ? "…" : "";
    // The whole line is escaped at once: a cut must not hide a command that spans it.
    String whole = Visible.line(text);
    int cut = Visible.line(text.substring(0, text.offsetByCodePoints(0, skipped))).length();
    return new SourceLine(start + whole.substring(0, cut), whole.substring(cut));
  }

  /** {@code file:line}, and the column where the line is too long to find the place without it. */
  static String address(Position position) {
    return position + (position.textColumn() > 1 ? ":" + position.column() : "");
  }

  static String withFunction(Position position) {
    return address(position) + (position.function().isEmpty() ? "" : " in " + position.function());
  }

  String text() {
    return before + after;
  }

  /** Blanks as wide as the text before the column. */
  String indent() {
    return " ".repeat(before.codePointCount(0, before.length()));
  }
}
