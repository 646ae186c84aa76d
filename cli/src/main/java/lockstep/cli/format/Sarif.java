package lockstep.cli.format;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A log of SARIF 2.1.0, with those of its objects and properties that we write. */
record Sarif(String schemaUri, String version, List<Analysis> runs) {
  record Analysis(
      Tool tool, List<Invocation> invocations, String columnKind, List<Result> results) {}

  record Tool(Driver driver) {}

  record Driver(String name, String semanticVersion, List<Descriptor> rules) {}

  record Descriptor(
      String id,
      MessageText shortDescription,
      MessageText fullDescription,
      MessageText help,
      Configuration defaultConfiguration) {}

  record Configuration(String level) {}

  record MessageText(String text, @Nullable String markdown) {}

  record Invocation(
      boolean executionSuccessful, int exitCode, List<Notification> toolExecutionNotifications) {}

  record Notification(String level, MessageText message, @Nullable List<Location> locations) {}

  record Result(
      String ruleId,
      String level,
      @Nullable String baselineState,
      MessageText message,
      List<Location> locations,
      Map<String, String> partialFingerprints,
      List<CodeFlow> codeFlows,
      PropertyBag properties) {}

  record PropertyBag(
      boolean certain,
      @Nullable String doubt,
      String help,
      @Nullable String replay,
      @Nullable List<String> inputs,
      @Nullable Boolean suspect) {}

  record CodeFlow(List<ThreadFlow> threadFlows) {}

  record ThreadFlow(List<FlowLocation> locations) {}

  record FlowLocation(Location location) {}

  record Location(
      PhysicalLocation physicalLocation,
      List<LogicalLocation> logicalLocations,
      @Nullable MessageText message) {}

  record PhysicalLocation(ArtifactLocation artifactLocation, Region region) {}

  record ArtifactLocation(String uri) {}

  record Region(int startLine, int startColumn, int endLine, int endColumn) {}

  record LogicalLocation(String name, String kind) {}
}
