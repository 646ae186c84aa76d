package lockstep.cli.format;

import java.util.Locale;
import lockstep.cli.gate.GateResult;

/** The forms of a report. A format's classes and libraries load only when it is asked for. */
public enum Format {
  TEXT,
  JSON,
  SARIF,
  JUNIT,
  GITHUB,
  HTML,
  LCOV;

  public String render(GateResult outcome, SavedReplays replays, TextReport.Style style) {
    return switch (this) {
      case TEXT -> new TextReport(replays, style).render(outcome);
      case JSON -> JsonReport.render(outcome, replays);
      case SARIF -> new SarifReport(replays).render(outcome);
      case JUNIT -> new JunitReport(replays).render(outcome);
      case GITHUB -> new GithubReport(replays).render(outcome);
      case LCOV -> LcovReport.render(outcome.report().coverage().source());
      case HTML -> new HtmlReport(replays).render(outcome);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
