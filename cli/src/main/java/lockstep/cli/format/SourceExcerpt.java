package lockstep.cli.format;

import java.util.List;
import lockstep.cli.text.Palette;
import lockstep.cli.text.Visible;
import lockstep.emulator.report.Position;
import org.jspecify.annotations.Nullable;

/** Source lines with labels under them, laid out as a compiler does. */
final class SourceExcerpt {
  private static final int MIN_NUMBER_WIDTH = 4;

  private final StringBuilder out;
  private final Palette palette;
  private final int numberWidth;
  private @Nullable Position previous;

  /** A listing with a margin wide enough for {@code highestLine}. */
  SourceExcerpt(StringBuilder out, Palette palette, int highestLine) {
    this.out = out;
    this.palette = palette;
    numberWidth = Math.max(MIN_NUMBER_WIDTH, String.valueOf(highestLine).length() + 1);
  }

  /** Adds a source line, with labels that are already visible. */
  void add(Position position, List<String> labels) {
    SourceLine line = SourceLine.of(position);
    if (needsAddress(position)) {
      out.append(" ".repeat(numberWidth - 2))
          .append(palette.margin("--> "))
          .append(Visible.line(SourceLine.withFunction(position)))
          .append('\n');
    }
    if (!position.text().isEmpty() && !repeatsLine(position)) {
      row(String.valueOf(position.line()), line.text());
    }
    String indent = position.text().isEmpty() ? "" : line.indent();
    for (int i = 0; i < labels.size(); i++) {
      row(
          "",
          indent
              + (i == 0 ? palette.strong(("^ " + labels.get(i)).strip()) : "  " + labels.get(i)));
    }
    previous = position;
  }

  private boolean needsAddress(Position position) {
    return previous == null
        || !previous.file().equals(position.file())
        || position.text().isEmpty()
        || position.textColumn() > 1
        || position.line() < previous.line()
        || position.line() > previous.line() + 1;
  }

  private boolean repeatsLine(Position position) {
    return !needsAddress(position)
        && previous != null
        && previous.line() == position.line()
        && previous.text().equals(position.text());
  }

  private void row(String number, String text) {
    out.append(palette.margin(" ".repeat(numberWidth - number.length()) + number + " |"))
        .append(' ')
        .append(text)
        .append('\n');
  }
}
