package lockstep.emulator.repl;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import lockstep.emulator.Options;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Problem;
import org.jspecify.annotations.Nullable;

/** A session for a test, and all that it has shown, a line each. */
final class Desk implements Viewer {
  final List<Finding> findings = new ArrayList<>();
  final Session session;
  private final List<String> heard = new ArrayList<>();

  Desk(Function<Viewer, Session> open) {
    session = open.apply(this);
  }

  static Desk blank() {
    return new Desk(viewer -> Session.open(null, Options.defaults(), viewer));
  }

  static Desk of(Path folder, String script) {
    Path map = write(folder.resolve("war3map.lua"), script);
    return new Desk(viewer -> Session.open(map, Options.defaults(), viewer));
  }

  static Path write(Path file, String text) {
    try {
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Enters lines, and gives what has been shown since the last call. */
  List<String> type(String... lines) {
    Stream.of(lines).forEach(session::enter);
    List<String> shown = List.copyOf(heard);
    heard.clear();
    return shown;
  }

  @Override
  public void show(List<ClientText> texts) {
    texts.forEach(
        said -> heard.add((said.clients().isEmpty() ? "" : said.clients() + " ") + said.text()));
  }

  @Override
  public void failed(List<ClientText> messages) {
    show(
        messages.stream()
            .map(said -> new ClientText(said.clients(), "error: " + said.text()))
            .toList());
  }

  @Override
  public void found(Finding finding) {
    findings.add(finding);
    heard.add(finding.rule().id() + ":" + finding.cause().position().line());
  }

  @Override
  public void desynced(@Nullable Problem unexplained) {
    heard.add("desync");
  }

  @Override
  public void note(String text) {
    heard.add("note: " + text);
  }
}
