package lockstep.cli.format;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lockstep.cli.text.Phrases;
import lockstep.cli.text.Visible;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Reach;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.SourceCoverage;
import lockstep.emulator.report.Tally;

/** What the template coverage.html shows. */
record HtmlCoverage(Report report) {
  private static final int PARTS_SHOWN = 20;

  Map<String, Object> model() {
    Coverage coverage = report.coverage();
    SourceCoverage source = coverage.source();
    return Map.of(
        "assumed", new CoverageText(report).assumed(),
        "anyParts", !source.parts().isEmpty(),
        "parts", source.parts().stream().limit(PARTS_SHOWN).map(HtmlCoverage::part).toList(),
        "anyFiles", !source.files().isEmpty(),
        "files", source.files().stream().map(HtmlCoverage::file).toList(),
        "groups",
            List.of(
                group(
                    "Callbacks",
                    "run",
                    coverage.callbacks(),
                    item -> item.reach() == Reach.NEVER ? "never run" : "run"),
                group(
                    "Variation sites",
                    "reached",
                    coverage.sites(),
                    site -> SiteOutcome.of(site, report).phrase())));
  }

  private static Map<String, Object> part(SourceCoverage.Part part) {
    return Map.of(
        "size", Visible.line(CoverageText.size(part)),
        "behind", Visible.line(CoverageText.behind(part.guard())),
        "source", SourceLine.of(part.guard().position()).text().strip());
  }

  /** A minified line has no text to show, so the functions that never ran stand in for it. */
  private static Map<String, Object> file(SourceCoverage.File file) {
    Tally lines = Tally.of(file.lines().stream().map(SourceCoverage.Line::reach));
    Tally functions = Tally.of(file.functions().stream().map(SourceCoverage.Function::reach));
    boolean isMinified = file.lines().stream().anyMatch(line -> line.piece() != 0);
    return Map.of(
        "name",
            Visible.line(file.name())
                + (file.unloadedModule() == 0 ? "" : " (a module that was never loaded)"),
        "counts",
            Phrases.share(functions.run(), functions.total(), "function")
                + ", "
                + Phrases.share(lines.run(), lines.total(), "line"),
        "done", lines.run(),
        "total", lines.total(),
        "lines",
            file.lines().stream()
                .filter(line -> line.reach() != Reach.RUN && line.piece() == 0)
                .map(line -> row(line.number(), line.text(), line.reach()))
                .toList(),
        "functions",
            file.functions().stream()
                .filter(function -> isMinified && function.reach() != Reach.RUN)
                .map(
                    function ->
                        row(function.line(), "function " + function.name(), function.reach()))
                .toList());
  }

  private static Map<String, Object> row(int number, String text, Reach reach) {
    return Map.of(
        "number", number, "text", Visible.line(text), "onlyAssumed", reach == Reach.ASSUMED);
  }

  private static Map<String, Object> group(
      String name,
      String verb,
      List<Coverage.Item> items,
      Function<Coverage.Item, String> outcome) {
    long reached = items.stream().filter(Coverage.Item::reached).count();
    return Map.of(
        "name",
        name,
        "verb",
        verb,
        "done",
        reached,
        "total",
        items.size(),
        "any",
        !items.isEmpty(),
        "incomplete",
        reached < items.size(),
        "items",
        items.stream()
            .sorted(Comparator.comparing(Coverage.Item::reached))
            .map(item -> item(item, outcome.apply(item)))
            .toList());
  }

  private static Map<String, Object> item(Coverage.Item item, String outcome) {
    return Map.of(
        "reached", item.reached(),
        "outcome", outcome + (item.assumed() ? ", under assumptions" : ""),
        "behind", item.guard() == null ? "" : Visible.line(CoverageText.behind(item.guard())),
        "what", Visible.line(item.what()),
        "place", Visible.line(SourceLine.address(item.position())),
        "source", SourceLine.of(item.position()).text().strip());
  }
}
