package lockstep.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import lockstep.cli.Samples;
import lockstep.cli.gate.Outcome;
import lockstep.cli.gate.Run;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class WatchTest {
  private final StringWriter err = new StringWriter();
  private final List<Report> published = new ArrayList<>();

  private Watch watch(boolean terminal) {
    return watch(terminal, Forecast.SHORT, () -> null);
  }

  private Watch watch(boolean terminal, Forecast forecast, Supplier<Process> relaunch) {
    Console console =
        new Console(
            new PrintWriter(Writer.nullWriter()),
            new PrintWriter(err),
            new Console.Traits(false, terminal, false, false),
            Path.of(""));
    return new Watch(
        console,
        forecast,
        relaunch,
        report -> {
          published.add(report);
          return Outcome.of(Run.ungated(report)).exitStatus();
        });
  }

  @Test
  void anInterruptedRunIsPublishedOnceAndIsNotInSync() {
    Watch watch = watch(false);

    int status =
        watch.follow(
            progress -> {
              progress.update(Samples.clean());
              watch.interrupt();
              return Samples.clean();
            });

    assertThat(status).isEqualTo(2);
    assertThat(published).extracting(Report::verdict).containsExactly(Verdict.FAILED);
    assertThat(published.get(0).coverage()).isEqualTo(Samples.clean().coverage());
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void runningOutOfMemoryInAWorkerKeepsTheFindingsSoFar() {
    int status =
        watch(false)
            .follow(
                progress -> {
                  progress.update(Samples.full());
                  throw new IllegalStateException(new OutOfMemoryError());
                });

    assertThat(status).isEqualTo(1);
    assertThat(published.get(0).findings()).isEqualTo(Samples.full().findings());
    assertThat(published.get(0).problems())
        .anyMatch(problem -> problem.message().startsWith("out of memory"));
  }

  /** A run with findings moves half-way to a process that ends with the given status. */
  private int followLongRun(int secondStatus) throws IOException {
    Process second = new ProcessBuilder("sh", "-c", "exit " + secondStatus).start();
    return watch(false, share -> share > 0, () -> second)
        .follow(
            progress -> {
              progress.update(Samples.full());
              progress.advance(0.5);
              return Samples.clean();
            });
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theSecondJavaReportsALongRun() throws IOException {
    assertThat(followLongRun(Relaunch.OWN_STATUS + 1)).isEqualTo(1);
    assertThat(published).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void findingsOutliveASecondJavaThatIsStoppedAsItStarts() throws IOException {
    assertThat(followLongRun(130)).isEqualTo(1);
    assertThat(published)
        .singleElement()
        .extracting(Report::findings)
        .isEqualTo(Samples.full().findings());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theRunStaysHereIfTheSecondJavaCannotStart() throws IOException {
    assertThat(followLongRun(1)).isZero();
    assertThat(published).containsExactly(Samples.clean());
  }

  @Test
  void aBugIsOneSentence() {
    int status =
        watch(false)
            .follow(
                progress -> {
                  throw new StackOverflowError();
                });

    assertThat(status).isEqualTo(2);
    assertThat(published.get(0).problems().get(0).message())
        .startsWith("lockstep has a bug (StackOverflowError)");
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void aTerminalShowsProgressAndThenClearsIt() {
    watch(true)
        .follow(
            progress -> {
              progress.update(Samples.full());
              progress.advance(0.5);
              return Samples.full();
            });

    assertThat(err.toString())
        .matches("\r50%: 20 matches played, 40m of game time, 3 findings\r {52,}\r");
  }
}
