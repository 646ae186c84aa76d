package lockstep.emulator.report;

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
  @Override
  public String toString() {
    return file + ":" + line;
  }
}
