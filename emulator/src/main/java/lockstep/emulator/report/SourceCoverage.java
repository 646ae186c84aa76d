package lockstep.emulator.report;

import java.util.List;

/**
 * Which of the author's functions and lines ran. Libraries are left out, and so are the functions
 * that nothing in the script can refer to.
 *
 * @param script a digest of the script that was measured; empty if nothing was
 * @param parts the largest parts that never ran, the largest first
 * @param startText the last things that the map showed as it started
 */
public record SourceCoverage(
    String script, List<File> files, List<Part> parts, List<String> startText) {
  public static final SourceCoverage NONE = new SourceCoverage("", List.of(), List.of(), List.of());

  /**
   * One of the author's files.
   *
   * @param unloadedModule 0, unless this is a module that the script holds as a string and never
   *     loaded; then the module's number among the script's strings
   */
  public record File(String name, int unloadedModule, List<Function> functions, List<Line> lines) {}

  /**
   * A function.
   *
   * @param id tells it from the other functions on its line
   */
  public record Function(String name, int line, int id, Reach reach) {}

  /**
   * A line with code on it.
   *
   * @param piece 0, unless the line is minified: then each statement counts as a line of its own,
   *     and this tells them apart
   * @param text empty if it ran in legal play, or is minified
   */
  public record Line(int number, int piece, Reach reach, String text) {}

  /**
   * Code that never ran, together with the functions that it would have called.
   *
   * @param piece that of its first line
   * @param guard the condition or event that kept it from running; the detail says which it is
   */
  public record Part(Position start, int piece, int lines, Place guard) {}

  public Tally functions() {
    return Tally.of(files.stream().flatMap(file -> file.functions().stream()).map(Function::reach));
  }

  public Tally lines() {
    return Tally.of(files.stream().flatMap(file -> file.lines().stream()).map(Line::reach));
  }
}
