package lockstep.cli.command;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import lockstep.cli.gate.Outcome;
import lockstep.cli.gate.Run;
import lockstep.cli.text.Phrases;
import lockstep.emulator.Progress;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * Follows a run so that it is reported exactly once: when it ends, fails or is interrupted, here or
 * in the second JVM that a long run moves to. On a terminal it keeps a progress line meanwhile.
 */
final class Watch implements Progress {
  private static final int JAVA_DID_NOT_START = 1;
  private static final Report NOTHING =
      new Report(List.of(), Coverage.NONE, List.of(), List.of(), List.of(), new Effort(0, 0, 0, 0));

  private final Console console;
  private final Supplier<@Nullable Process> relaunch;
  private final ToIntFunction<Report> publish;
  private Forecast forecast;
  private Report soFar = NOTHING;
  private int lineLength;
  private @Nullable Process second;
  private @Nullable Integer status;

  /** Ends a run that is to begin again. */
  private static final class LongRun extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** {@code publish} writes a report and gives the exit status. */
  Watch(
      Console console,
      Forecast forecast,
      Supplier<@Nullable Process> relaunch,
      ToIntFunction<Report> publish) {
    this.console = console;
    this.forecast = forecast;
    this.relaunch = relaunch;
    this.publish = publish;
  }

  /** Plays, publishes, and gives the exit status. */
  int follow(Function<Progress, Report> play) {
    // Ctrl-C, and the signal that ends a CI job, reach a Java program as its shutdown.
    Thread hook = new Thread(() -> Runtime.getRuntime().halt(Relaunch.exitStatus(interrupt())));
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return finish(played(play));
    } catch (LongRun ended) {
      Process started = startSecond();
      return started == null || await(started) == JAVA_DID_NOT_START
          ? finish(played(play))
          : finishAfter(started);
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook has started, and ends the process with the same status.
      }
    }
  }

  private Report played(Function<Progress, Report> play) {
    try {
      heedForecast(0);
      return play.apply(this);
    } catch (LongRun ended) {
      throw ended;
    } catch (RuntimeException | Error failure) {
      return cutShort(console.explain(failure));
    }
  }

  private synchronized void heedForecast(double share) {
    if (forecast.isLong(share)) {
      forecast = Forecast.SHORT;
      throw new LongRun();
    }
  }

  private synchronized @Nullable Process startSecond() {
    if (status == null) {
      clearLine();
      second = relaunch.get();
    }
    return second;
  }

  private static int await(Process process) {
    return process.onExit().join().exitValue();
  }

  /** If the second JVM was stopped before it could report, this one tells what it knew. */
  private synchronized int finishAfter(Process process) {
    int own = await(process) - Relaunch.OWN_STATUS;
    if (own >= 0 && own <= Outcome.COULD_NOT_JUDGE) {
      status = own;
    }
    return finishInterrupted();
  }

  @Override
  public synchronized void update(Report report) {
    soFar = report;
  }

  @Override
  public synchronized void advance(double share) {
    heedForecast(share);
    if (status == null && console.traits().errIsTerminal()) {
      Effort effort = soFar.effort();
      show(
          (int) (100 * share)
              + "%: "
              + Phrases.count(effort.matches(), "match")
              + " played, "
              + Phrases.span(effort.gameSeconds())
              + " of game time, "
              + Phrases.count(soFar.findings().size(), "finding"));
    }
  }

  /** Publishes what is known, as a run that did not end. */
  synchronized int interrupt() {
    if (second == null) {
      return finishInterrupted();
    }
    // Windows can only kill it, but sends Ctrl-C to both.
    if (second.supportsNormalTermination()) {
      second.destroy();
    }
    return finishAfter(second);
  }

  private int finishInterrupted() {
    return finish(cutShort(new Problem("interrupted before all matches were played", null)));
  }

  private synchronized Report cutShort(Problem problem) {
    return Run.ungated(soFar).withProblems(List.of(problem)).report();
  }

  private synchronized int finish(Report report) {
    if (status == null) {
      clearLine();
      status = publish.applyAsInt(report);
    }
    return status;
  }

  private synchronized void clearLine() {
    if (lineLength > 0) {
      show("");
      console.tell("\r");
    }
  }

  /** Overwrites the line with blanks, which every terminal understands; a typed "^C" too. */
  private void show(String line) {
    console.tell("\r" + line + " ".repeat(Math.max(0, lineLength + "^C".length() - line.length())));
    lineLength = line.length();
  }
}
