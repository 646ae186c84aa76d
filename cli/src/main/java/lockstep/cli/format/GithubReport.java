package lockstep.cli.format;

import lockstep.cli.file.JsonKeys;
import lockstep.cli.file.Repository;
import lockstep.cli.gate.GateResult;
import lockstep.cli.text.Visible;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Problem;
import org.jspecify.annotations.Nullable;

/** GitHub Actions workflow commands: an annotation for each finding and suspect, at its cause. */
record GithubReport(SavedReplays replays) {
  String render(GateResult outcome) {
    TextReport text = new TextReport(replays, TextReport.Style.PLAIN);
    StringBuilder out = new StringBuilder();
    ChangeText.of(outcome)
        .ifPresent(
            change ->
                out.append(
                    annotation(
                        change.notRun().isEmpty() ? "notice" : "warning",
                        "lockstep change",
                        null,
                        text.change(change))));
    for (Finding finding : outcome.shown()) {
      out.append(
          annotation(
              JsonKeys.of(finding.severity()),
              (finding.isSuspect() ? "lockstep suspect " : "lockstep ") + finding.rule().id(),
              finding.cause().position(),
              text.finding(finding)));
    }
    for (Finding finding : outcome.old()) {
      out.append(
          annotation(
              "notice",
              "lockstep " + Summary.oldKind(finding) + " " + finding.rule().id(),
              finding.cause().position(),
              text.oldFinding(finding)));
    }
    for (String note : new Summary(outcome).notes()) {
      out.append(annotation("warning", "lockstep", null, Summary.onOneLine(note)));
    }
    for (Problem problem : outcome.problems()) {
      out.append(annotation("error", "lockstep", problem.position(), text.problem(problem)));
    }
    return out + annotation("notice", "lockstep", null, text.verdict(outcome));
  }

  private static String annotation(
      String level, String title, @Nullable Position position, String visibleText) {
    String place =
        position == null
            ? ""
            : "file="
                + property(Repository.nameOf(position.file()))
                + ",line="
                + position.line()
                + ",col="
                + position.column()
                + ",";
    return "::" + level + " " + place + "title=" + title + "::" + data(visibleText.strip()) + "\n";
  }

  private static String data(String visibleText) {
    return visibleText.replace("%", "%25").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(Visible.line(text)).replace(":", "%3A").replace(",", "%2C");
  }
}
