package lockstep.emulator.report;

import org.jspecify.annotations.Nullable;

/**
 * A point in the author's source.
 *
 * @param file relative to the working folder where the file exists there, with forward slashes
 * @param line from 1
 * @param column from 1, in characters of the whole line
 * @param function the enclosing function, named so that moving lines does not change it
 * @param text the line, or a short excerpt of a very long one; empty if the source is not at hand
 * @param textColumn the column at which {@code text} starts: 1 unless it is an excerpt
 * @param library whether this is library code rather than the author's
 */
public record Position(
    String file,
    int line,
    int column,
    String function,
    String text,
    int textColumn,
    boolean library) {
  // A record's own are built at their first use, which takes a new JVM a fortieth of a second.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && that.line == line
        && that.column == column
        && that.textColumn == textColumn
        && that.library == library
        && that.file.equals(file)
        && that.function.equals(function)
        && that.text.equals(text);
  }

  @Override
  public int hashCode() {
    return (file.hashCode() * 31 + line) * 31 + column;
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
