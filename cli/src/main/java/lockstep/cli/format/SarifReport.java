package lockstep.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import lockstep.cli.file.JsonOut;
import lockstep.cli.gate.GateResult;
import lockstep.cli.manual.RulePage;
import lockstep.cli.manual.Version;
import lockstep.cli.text.Visible;
import lockstep.emulator.report.Effect;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Rule;

/** SARIF 2.1.0: a result for each finding, at its cause, with a code flow to each effect. */
record SarifReport(SavedReplays replays) {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  String render(GateResult outcome) {
    JsonOut driver =
        new JsonOut()
            .put("name", "lockstep")
            .put("semanticVersion", Version.number())
            .list("rules", List.of(Rule.values()), SarifReport::rule);
    JsonOut run =
        new JsonOut()
            .put("tool", new JsonOut().put("driver", driver))
            .list("invocations", invocation(outcome))
            .put("columnKind", "unicodeCodePoints")
            .list("results", outcome.findings(), this::result);
    return new JsonOut().put("$schema", SCHEMA).put("version", "2.1.0").list("runs", run).text();
  }

  private static JsonOut rule(Rule rule) {
    RulePage page = RulePage.of(rule);
    return new JsonOut()
        .put("id", rule.id())
        .put("shortDescription", message(page.summary().replaceFirst("\\. .*", ".")))
        .put("fullDescription", message(page.summary()))
        .put("help", message(page.summary()).put("markdown", doubleBraces(page.text())))
        .put(
            "defaultConfiguration",
            new JsonOut().put("level", rule.isDesync() ? "error" : "warning"));
  }

  private static JsonOut invocation(GateResult outcome) {
    Summary summary = new Summary(outcome);
    List<JsonOut> notifications = new ArrayList<>();
    outcome.problems().forEach(problem -> notifications.add(problem(problem)));
    summary.notes().forEach(note -> notifications.add(notification("warning", note)));
    notifications.add(notification("note", summary.headline()));
    return new JsonOut()
        .put("executionSuccessful", outcome.problems().isEmpty())
        .put("exitCode", outcome.exitStatus())
        .list("toolExecutionNotifications", notifications, Function.identity());
  }

  private static JsonOut problem(Problem problem) {
    List<Position> positions = Stream.ofNullable(problem.position()).toList();
    return notification("error", problem.message())
        .list("locations", positions, SarifReport::location);
  }

  private static JsonOut notification(String level, String text) {
    return new JsonOut().put("level", level).put("message", message(text));
  }

  private JsonOut result(Finding finding) {
    JsonOut properties =
        new JsonOut()
            .put("certain", finding.certain())
            .put("doubt", finding.doubt())
            .put("help", finding.help())
            .put("replay", replays.file(finding).orElse(null));
    return new JsonOut()
        .put("ruleId", finding.rule().id())
        .put("level", Summary.id(finding.severity()))
        .put("message", message(finding.message()))
        .list("locations", location(finding.cause().position()))
        .list("codeFlows", flows(finding), SarifReport::flow)
        .put("properties", properties);
  }

  private static List<List<FindingStep>> flows(Finding finding) {
    List<List<FindingStep>> flows = new ArrayList<>();
    flows.add(FindingStep.toEarliestEffect(finding));
    for (Effect effect : finding.otherEffects()) {
      List<FindingStep> steps = FindingStep.causes(finding);
      steps.add(FindingStep.of("effect", effect));
      flows.add(steps);
    }
    return flows;
  }

  private static JsonOut flow(List<FindingStep> steps) {
    return new JsonOut()
        .list("threadFlows", new JsonOut().list("locations", steps, SarifReport::step));
  }

  private static JsonOut step(FindingStep step) {
    String text =
        Stream.concat(Stream.of(step.label()), step.values().stream()).collect(joining("; "));
    return new JsonOut()
        .put(
            "location",
            location(step.position()).put("message", text.isEmpty() ? null : message(text)));
  }

  private static JsonOut location(Position position) {
    JsonOut region =
        new JsonOut()
            .put("startLine", Math.max(1, position.line()))
            .put("startColumn", Math.max(1, position.column()));
    JsonOut physical =
        new JsonOut()
            .put("artifactLocation", new JsonOut().put("uri", uri(position.file())))
            .put("region", region);
    return new JsonOut()
        .put("physicalLocation", physical)
        .list(
            "logicalLocations",
            new JsonOut().put("name", Visible.line(position.function())).put("kind", "function"));
  }

  /** Colons are encoded too, so that no file name can pass for a link to somewhere else. */
  private static String uri(String file) {
    return URLEncoder.encode(file, UTF_8)
        .replace("+", "%20")
        .replace("%2F", "/")
        .replaceFirst("^/+", "/");
  }

  /** SARIF reads {@code [text](target)} in a message as a link and braces as placeholders. */
  private static JsonOut message(String text) {
    return new JsonOut().put("text", doubleBraces(Visible.line(text).replace("](", "] (")));
  }

  private static String doubleBraces(String text) {
    return text.replace("{", "{{").replace("}", "}}");
  }
}
