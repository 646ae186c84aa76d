package lockstep.cli.repl;

import java.io.PrintWriter;
import java.util.List;
import lockstep.cli.format.SavedReplays;
import lockstep.cli.format.TextReport;
import lockstep.cli.text.Palette;
import lockstep.cli.text.Phrases;
import lockstep.cli.text.Visible;
import lockstep.emulator.repl.ClientText;
import lockstep.emulator.repl.Viewer;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Problem;
import org.jspecify.annotations.Nullable;

/** Writes what a session shows. All of it may come from the map, so all of it is made visible. */
public final class Transcript implements Viewer {
  private final Stream out;
  private final Stream err;
  private @Nullable Integer focus;
  private boolean hasDesynced;

  /** Somewhere to write, and its colours. */
  public record Stream(PrintWriter writer, Palette palette) {
    private TextReport report() {
      return new TextReport(SavedReplays.NONE, new TextReport.Style(palette, false));
    }

    private void write(String text) {
      writer.print(text);
      writer.flush();
    }
  }

  /** Errors go to {@code err}, and all else to {@code out}. */
  public Transcript(Stream out, Stream err) {
    this.out = out;
    this.err = err;
  }

  /** Whether the clients have desynced at any time, even if that was then undone. */
  public boolean hasDesynced() {
    return hasDesynced;
  }

  /** The one client whose answers and text are shown, if not all are. */
  @Nullable Integer focus() {
    return focus;
  }

  void focusOn(@Nullable Integer client) {
    focus = client;
  }

  /** Those of the texts that are shown. */
  List<ClientText> inFocus(List<ClientText> texts) {
    Integer only = focus;
    return only == null
        ? texts
        : texts.stream()
            .filter(said -> said.clients().isEmpty() || said.clients().contains(only))
            .map(said -> new ClientText(List.of(), said.text()))
            .toList();
  }

  @Override
  public void show(List<ClientText> texts) {
    StringBuilder lines = new StringBuilder();
    for (ClientText said : inFocus(texts)) {
      String label = said.clients().isEmpty() ? "" : out.palette().margin(label(said) + ":") + " ";
      Visible.lines(said.text()).forEach(line -> lines.append(label).append(line).append('\n'));
    }
    out.write(lines.toString());
  }

  @Override
  public void failed(List<ClientText> messages) {
    messages.forEach(
        said ->
            error(
                new Problem(
                    (said.clients().isEmpty() ? "" : "on " + label(said) + ": ") + said.text(),
                    null)));
  }

  @Override
  public void found(Finding finding) {
    out.write(out.report().finding(finding));
  }

  @Override
  public void desynced(@Nullable Problem unexplained) {
    hasDesynced = true;
    if (unexplained != null) {
      error(unexplained);
    }
    note(
        "stopped at the desync: look around (:diff), undo it (:back) or play on without it (:continue)");
  }

  @Override
  public void note(String text) {
    out.write(out.palette().strong("note") + ": " + Visible.line(text) + "\n");
  }

  /** Text that belongs to no client. */
  void say(String text) {
    show(List.of(new ClientText(List.of(), text)));
  }

  void error(Problem problem) {
    err.write(err.report().problem(problem));
  }

  private static String label(ClientText said) {
    return Phrases.numbered("client", said.clients());
  }
}
