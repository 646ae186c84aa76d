package lockstep.cli.format;

import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import lockstep.cli.text.Visible;
import lockstep.emulator.report.Reach;
import lockstep.emulator.report.SourceCoverage;

/** A tracefile of LCOV. Each count is 1 for what ran in legal play, and else 0. */
final class LcovReport {
  private LcovReport() {}

  static String render(SourceCoverage coverage) {
    StringBuilder out = new StringBuilder();
    for (SourceCoverage.File file : coverage.files()) {
      out.append("TN:\nSF:").append(Visible.line(file.name())).append('\n');
      functions(out, file);
      lines(out, file);
      out.append("end_of_record\n");
    }
    return out.toString();
  }

  private static void functions(StringBuilder out, SourceCoverage.File file) {
    Set<String> names = new HashSet<>();
    StringBuilder counts = new StringBuilder();
    int run = 0;
    for (SourceCoverage.Function function : file.functions()) {
      // A name must be unique in its file, and a comma would end it.
      String name = Visible.line(function.name()).replace(',', ' ');
      if (names.contains(name) || file.unloadedModule() != 0) {
        name += ":" + function.line();
      }
      if (!names.add(name)) {
        name += "#" + function.id();
      }
      out.append("FN:").append(function.line()).append(',').append(name).append('\n');
      counts.append("FNDA:").append(count(function.reach())).append(',').append(name).append('\n');
      run += count(function.reach());
    }
    out.append(counts).append("FNF:").append(file.functions().size());
    out.append("\nFNH:").append(run).append('\n');
  }

  /** A minified line has run only if all its statements have. */
  private static void lines(StringBuilder out, SourceCoverage.File file) {
    SortedMap<Integer, Integer> counts = new TreeMap<>();
    file.lines().forEach(line -> counts.merge(line.number(), count(line.reach()), Math::min));
    counts.forEach(
        (line, count) -> out.append("DA:").append(line).append(',').append(count).append('\n'));
    out.append("LF:").append(counts.size());
    out.append("\nLH:")
        .append(counts.values().stream().filter(count -> count > 0).count())
        .append('\n');
  }

  private static int count(Reach reach) {
    return reach == Reach.RUN ? 1 : 0;
  }
}
