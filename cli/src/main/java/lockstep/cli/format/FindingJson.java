package lockstep.cli.format;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import lockstep.emulator.report.Effect;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Place;
import lockstep.emulator.report.Rule;
import lockstep.emulator.report.Severity;
import lockstep.emulator.report.Timeline;
import org.jspecify.annotations.Nullable;

/** A finding or a suspect in the JSON report, which also names the file of its replay. */
record FindingJson(
    Rule rule,
    Severity severity,
    boolean certain,
    @Nullable String doubt,
    String message,
    @Nullable List<Place> assumptions,
    Place cause,
    List<Place> otherCauses,
    @Nullable Place branch,
    Effect effect,
    List<Effect> otherEffects,
    String help,
    Timeline timeline,
    @Nullable String replay,
    @Nullable String replayText) {
  static List<FindingJson> of(List<Finding> findings, SavedReplays replays) {
    return findings.stream().map(finding -> of(finding, replays)).toList();
  }

  private static FindingJson of(Finding finding, SavedReplays replays) {
    return new FindingJson(
        finding.rule(),
        finding.severity(),
        finding.certain(),
        finding.doubt(),
        finding.message(),
        finding.isSuspect() ? finding.assumptions() : null,
        finding.cause(),
        finding.otherCauses(),
        finding.branch(),
        finding.effect(),
        finding.otherEffects(),
        finding.help(),
        finding.timeline(),
        replays.file(finding).orElse(null),
        finding.replay());
  }

  static List<Finding> restore(@Nullable List<FindingJson> findings) {
    return findings == null ? List.of() : findings.stream().map(FindingJson::finding).toList();
  }

  private Finding finding() {
    return new Finding(
        rule,
        severity,
        doubt,
        message,
        cause,
        otherCauses,
        branch,
        effect,
        otherEffects,
        help,
        timeline,
        replayText,
        requireNonNullElse(assumptions, List.of()));
  }
}
