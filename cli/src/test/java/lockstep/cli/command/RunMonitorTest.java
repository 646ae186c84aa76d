package lockstep.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lockstep.cli.Samples;
import lockstep.cli.gate.GateResult;
import lockstep.cli.gate.Run;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Verdict;
import org.junit.jupiter.api.Test;

class RunMonitorTest {
  private final StringWriter err = new StringWriter();
  private final List<Report> published = new ArrayList<>();

  private boolean logged;

  private RunMonitor watch(boolean terminal) {
    Console console =
        new Console(
            new PrintWriter(Writer.nullWriter()),
            new PrintWriter(err),
            new Console.Traits(false, terminal, false, false),
            Path.of(""));
    return new RunMonitor(
        console,
        () -> logged,
        report -> {
          published.add(report);
          return GateResult.of(Run.ungated(report)).exitStatus();
        });
  }

  @Test
  void anInterruptedRunIsPublishedOnceAndIsNotInSync() {
    RunMonitor watch = watch(false);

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
              progress.update(Samples.full());
              progress.advance(0.5);
              return Samples.full();
            });

    assertThat(err.toString())
        .containsOnlyOnce("found pairs-order at war3map.lua:1: clients desync at 0:02.0")
        .containsPattern(
            "\n\r50%: \\d+ of \\d+ lines reached, 20 matches played, 3 findings\r {52,}\r$");
  }

  @Test
  void aLongRunNamesItsFindingsInALogToo() {
    watch(false)
        .follow(
            progress -> {
              progress.update(Samples.full());
              assertThat(err.toString()).isEmpty();
              logged = true;
              progress.advance(0.5);
              progress.advance(0.6);
              return Samples.full();
            });

    assertThat(err.toString())
        .containsOnlyOnce("found pairs-order at war3map.lua:1")
        .doesNotContain("\r");
  }
}
