package lockstep.cli.format;

import static java.util.Objects.requireNonNullElse;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import lockstep.cli.file.TextFile;
import lockstep.cli.gate.GateResult;
import lockstep.cli.manual.Version;
import lockstep.cli.text.Phrases;
import lockstep.cli.text.Visible;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.GameTime;
import lockstep.emulator.report.Timeline;

/** One page that needs nothing else and runs no script. The template escapes all markup. */
record HtmlReport(SavedReplays replays) {
  String render(GateResult outcome) {
    Summary summary = new Summary(outcome);
    Map<String, Object> page = new HashMap<>();
    page.put("style", TextFile.packaged("report.css"));
    page.put("version", Version.number());
    page.put("tone", tone(outcome));
    page.put("title", summary.title());
    page.put("counts", summary.counts());
    page.put("started", !outcome.neverStarted());
    page.put("played", summary.played());
    page.put(
        "problems",
        outcome.problems().stream()
            .map(new TextReport(replays, TextReport.Style.PLAIN)::problem)
            .toList());
    page.put(
        "notes",
        summary.notes().stream().map(note -> String.join("\n", Visible.lines(note))).toList());
    page.put(
        "findings",
        Stream.of(
                outcome.shown().stream().map(finding -> finding(finding, Summary.kind(finding))),
                outcome.old().stream().map(finding -> finding(finding, Summary.oldKind(finding))),
                outcome.accepted().stream().map(finding -> finding(finding, "accepted")))
            .flatMap(findings -> findings)
            .toList());
    ChangeText.of(outcome).ifPresent(change -> page.put("change", change(change)));
    page.put("coverage", new HtmlCoverage(outcome.report()).model());
    page.put("approximated", Visible.line(String.join(", ", outcome.report().approximated())));
    StringWriter html = new StringWriter();
    new DefaultMustacheFactory(name -> new StringReader(TextFile.packaged(name)))
        .compile("report.html")
        .execute(html, page);
    return html.toString();
  }

  private static String tone(GateResult outcome) {
    if (outcome.exitStatus() != GateResult.PASSED) {
      return "error";
    }
    return new Summary(outcome).isClean() ? "good" : "warning";
  }

  private static Map<String, Object> change(ChangeText change) {
    return Map.of(
        "tone", change.notRun().isEmpty() ? "good" : "warning",
        "headline", change.headline(),
        "notRun",
            change.notRun().stream()
                .map(
                    line ->
                        Map.of(
                            "outcome", ChangeText.outcome(line),
                            "place", Visible.line(ChangeText.address(line)),
                            "source", Visible.line(line.text())))
                .toList());
  }

  private Map<String, Object> finding(Finding finding, String level) {
    return Map.of(
        "level",
        level,
        "rule",
        finding.rule().id(),
        "message",
        Visible.line(finding.message()),
        "steps",
        FindingStep.toEarliestEffect(finding).stream().map(HtmlReport::step).toList(),
        "others",
        FindingStep.otherEffects(finding).stream().map(HtmlReport::step).toList(),
        "otherCount",
        finding.otherEffects().isEmpty()
            ? ""
            : Phrases.count(finding.otherEffects().size(), "more effect"),
        "doubt",
        Visible.line(requireNonNullElse(finding.doubt(), "")),
        "help",
        Visible.line(finding.help()),
        "replay",
        Visible.line(replays.command(finding).orElse("")),
        "timeline",
        finding.timeline().equals(Timeline.EMPTY) ? false : timeline(finding.timeline()));
  }

  private static Map<String, Object> step(FindingStep step) {
    SourceLine line = SourceLine.of(step.position());
    return Map.of(
        "role", step.role(),
        "place", Visible.line(SourceLine.withFunction(step.position())),
        "number", step.position().line(),
        "before", line.before().stripLeading(),
        "after", line.after(),
        "hasSource", !step.position().text().isEmpty(),
        "detail", Visible.line(step.place().detail()),
        "remarks", visible(step.remarks()));
  }

  /** Inputs and calls in one table, an input before the calls of its turn. */
  private static Map<String, Object> timeline(Timeline timeline) {
    CallGrid grid = CallGrid.of(timeline);
    SortedMap<Double, List<Object>> rows = new TreeMap<>();
    for (Timeline.Moment input : timeline.inputs()) {
      rows.computeIfAbsent(input.time(), unused -> new ArrayList<>())
          .add(Map.of("time", GameTime.text(input.time()), "input", Visible.line(input.text())));
    }
    for (CallGrid.Row row : grid.rows()) {
      rows.computeIfAbsent(row.time(), unused -> new ArrayList<>())
          .add(
              Map.of(
                  "time",
                  GameTime.text(row.time()),
                  "cells",
                  row.cells().stream()
                      .map(call -> call.map(HtmlReport::call).orElse(Map.of()))
                      .toList()));
    }
    List<String> headings = grid.headings().isEmpty() ? List.of("all clients") : grid.headings();
    return Map.of(
        "headings",
        headings,
        "span",
        headings.size(),
        "rows",
        rows.values().stream().flatMap(List::stream).toList());
  }

  private static Map<String, Object> call(Timeline.Call call) {
    return Map.of(
        "call",
        Visible.line(call.text()),
        "at",
        Visible.line(SourceLine.address(call.position())),
        "differs",
        call.differs());
  }

  private static List<String> visible(List<String> texts) {
    return texts.stream().map(Visible::line).toList();
  }
}
