package lockstep.cli.format;

import java.nio.file.Path;
import java.util.List;
import lockstep.cli.file.JsonIn;
import lockstep.cli.gate.Baseline;
import lockstep.cli.gate.BaselineFile;
import lockstep.cli.gate.Gate;
import lockstep.cli.gate.Run;
import lockstep.cli.gate.Shard;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Effect;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Place;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Severity;
import lockstep.emulator.report.Timeline;

/** Restores the run that a JSON report was written from. */
public final class JsonReportReader {
  private JsonReportReader() {}

  public static Run read(Path file) {
    JsonIn root = JsonIn.open(file, "a JSON report of lockstep");
    JsonIn gate = root.has("gate") ? root.object("gate") : null;
    List<Finding> findings =
        gate == null
            ? root.list("findings", JsonReportReader::finding)
            : gate.list("found", JsonReportReader::finding);
    Report report =
        new Report(
            findings,
            coverage(root.object("coverage")),
            root.strings("approximated"),
            root.list("problems", JsonReportReader::problem),
            root.strings("notes"),
            effort(root.object("effort")));
    return new Run(report, shard(root.object("shard")), gate == null ? null : gate(gate));
  }

  private static Gate gate(JsonIn gate) {
    return new Gate(
        new Baseline(gate.list("baseline", BaselineFile::readEntry)),
        gate.natural("minCallbackCoverage"));
  }

  private static Shard shard(JsonIn json) {
    Shard shard = new Shard(json.natural("index"), json.natural("count"));
    if (!shard.isValid()) {
      throw json.wrong("index", "from 1 to 'count', and that at most " + Shard.MAX_COUNT);
    }
    return shard;
  }

  private static Finding finding(JsonIn finding) {
    return new Finding(
        finding.rule("rule"),
        severity(finding),
        finding.flag("certain") ? null : finding.string("doubt"),
        finding.string("message"),
        place(finding.object("cause")),
        finding.list("otherCauses", JsonReportReader::place),
        finding.has("branch") ? place(finding.object("branch")) : null,
        effect(finding.object("effect")),
        finding.list("otherEffects", JsonReportReader::effect),
        finding.string("help"),
        timeline(finding.object("timeline")),
        finding.has("replayText") ? finding.string("replayText") : null);
  }

  private static Severity severity(JsonIn finding) {
    return switch (finding.string("severity")) {
      case "error" -> Severity.ERROR;
      case "warning" -> Severity.WARNING;
      default -> throw finding.wrong("severity", "error or warning");
    };
  }

  private static Effect effect(JsonIn effect) {
    return new Effect(
        place(effect),
        effect.string("native"),
        effect.number("time"),
        effect.list(
            "clients",
            each -> new Effect.ClientValue(each.natural("client"), each.string("value"))));
  }

  private static Place place(JsonIn place) {
    return new Place(
        position(place), place.list("stack", JsonReportReader::position), place.string("detail"));
  }

  private static Position position(JsonIn position) {
    return new Position(
        position.string("file"),
        position.natural("line"),
        position.natural("column"),
        position.string("function"),
        position.string("source"),
        position.natural("sourceColumn"),
        position.flag("library"));
  }

  private static Timeline timeline(JsonIn timeline) {
    return new Timeline(
        timeline.list(
            "inputs", input -> new Timeline.Moment(input.number("time"), input.string("text"))),
        timeline.list("lanes", JsonReportReader::lane));
  }

  private static Timeline.Lane lane(JsonIn lane) {
    return new Timeline.Lane(
        lane.natural("client"), lane.natural("player"), lane.list("calls", JsonReportReader::call));
  }

  private static Timeline.Call call(JsonIn call) {
    return new Timeline.Call(
        call.number("time"), call.string("text"), position(call), call.flag("differs"));
  }

  private static Coverage coverage(JsonIn coverage) {
    return new Coverage(
        coverage.list("callbackList", JsonReportReader::item),
        coverage.list("siteList", JsonReportReader::item));
  }

  private static Coverage.Item item(JsonIn item) {
    return new Coverage.Item(position(item), item.string("what"), item.flag("reached"));
  }

  private static Problem problem(JsonIn problem) {
    return new Problem(
        problem.string("message"),
        problem.has("position") ? position(problem.object("position")) : null);
  }

  private static Effort effort(JsonIn effort) {
    return new Effort(
        effort.natural("matches"),
        effort.natural("clients"),
        effort.number("gameSeconds"),
        effort.whole("seed"));
  }
}
