package lockstep.cli.format;

import static java.util.stream.Collectors.joining;

import lockstep.cli.file.JsonOut;
import lockstep.cli.file.Schema;
import lockstep.cli.gate.BaselineFile;
import lockstep.cli.gate.Gate;
import lockstep.cli.gate.GateResult;
import lockstep.cli.gate.Shard;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Effect;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Place;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Timeline;

/** The report for programs. It holds the whole run, so {@link JsonReportReader} can restore it. */
record JsonReport(SavedReplays replays) {
  String render(GateResult outcome) {
    Report report = outcome.report();
    Shard shard = outcome.run().shard();
    Gate gate = outcome.run().gate();
    String error = outcome.problems().stream().map(JsonReport::sentence).collect(joining("\n"));
    return new JsonOut()
        .put(Schema.KEY, Schema.CURRENT)
        .put("verdict", Summary.id(outcome.verdict()))
        .put("error", outcome.problems().isEmpty() ? null : error)
        .list("findings", outcome.findings(), this::finding)
        .put("coverage", coverage(report.coverage()))
        .strings("approximated", report.approximated())
        .list("problems", report.problems(), JsonReport::problem)
        .strings("notes", report.notes())
        .put("effort", effort(report.effort()))
        .put("shard", new JsonOut().put("index", shard.index()).put("count", shard.count()))
        .put("gate", gate == null ? null : gate(gate, outcome))
        .text();
  }

  private JsonOut gate(Gate gate, GateResult outcome) {
    return new JsonOut()
        .put("acceptedEffects", outcome.acceptedEffects())
        .list("stale", outcome.stale(), BaselineFile::writeEntry)
        .put("minCallbackCoverage", gate.minCallbackPercent())
        .list("baseline", gate.baseline().entries(), BaselineFile::writeEntry)
        .list("found", outcome.report().findings(), this::finding);
  }

  private JsonOut finding(Finding finding) {
    return new JsonOut()
        .put("rule", finding.rule().id())
        .put("severity", Summary.id(finding.severity()))
        .put("certain", finding.certain())
        .put("doubt", finding.doubt())
        .put("message", finding.message())
        .put("cause", place(finding.cause()))
        .list("otherCauses", finding.otherCauses(), JsonReport::place)
        .put("branch", finding.branch() == null ? null : place(finding.branch()))
        .put("effect", effect(finding.effect()))
        .list("otherEffects", finding.otherEffects(), JsonReport::effect)
        .put("help", finding.help())
        .put("timeline", timeline(finding.timeline()))
        .put("replay", replays.file(finding).orElse(null))
        .put("replayText", finding.replay());
  }

  private static JsonOut effect(Effect effect) {
    return place(effect.place())
        .put("native", effect.nativeName())
        .put("time", effect.time())
        .list(
            "clients",
            effect.clients(),
            each -> new JsonOut().put("client", each.client()).put("value", each.value()));
  }

  private static JsonOut place(Place place) {
    return position(place.position())
        .put("detail", place.detail())
        .list("stack", place.stack(), JsonReport::position);
  }

  private static JsonOut position(Position position) {
    return new JsonOut()
        .put("file", position.file())
        .put("line", position.line())
        .put("column", position.column())
        .put("function", position.function())
        .put("source", position.text())
        .put("sourceColumn", position.textColumn())
        .put("library", position.library());
  }

  private static JsonOut timeline(Timeline timeline) {
    return new JsonOut()
        .list(
            "inputs",
            timeline.inputs(),
            input -> new JsonOut().put("time", input.time()).put("text", input.text()))
        .list("lanes", timeline.lanes(), JsonReport::lane);
  }

  private static JsonOut lane(Timeline.Lane lane) {
    return new JsonOut()
        .put("client", lane.client())
        .put("player", lane.player())
        .list("calls", lane.calls(), JsonReport::call);
  }

  private static JsonOut call(Timeline.Call call) {
    return position(call.position())
        .put("time", call.time())
        .put("text", call.text())
        .put("differs", call.differs());
  }

  private static JsonOut coverage(Coverage coverage) {
    return new JsonOut()
        .put(
            "callbacks",
            new JsonOut()
                .put("run", coverage.callbacksRun())
                .put("registered", coverage.callbacks().size()))
        .put(
            "sites",
            new JsonOut()
                .put("reached", coverage.sitesReached())
                .put("total", coverage.sites().size()))
        .list("callbackList", coverage.callbacks(), JsonReport::item)
        .list("siteList", coverage.sites(), JsonReport::item);
  }

  private static JsonOut item(Coverage.Item item) {
    return position(item.position()).put("what", item.what()).put("reached", item.reached());
  }

  private static JsonOut problem(Problem problem) {
    return new JsonOut()
        .put("message", problem.message())
        .put("position", problem.position() == null ? null : position(problem.position()));
  }

  private static String sentence(Problem problem) {
    Position position = problem.position();
    boolean placed = position == null || problem.message().contains(position.toString());
    return placed ? problem.message() : position + ": " + problem.message();
  }

  private static JsonOut effort(Effort effort) {
    return new JsonOut()
        .put("matches", effort.matches())
        .put("clients", effort.clients())
        .put("gameSeconds", effort.gameSeconds())
        .put("seed", effort.seed());
  }
}
