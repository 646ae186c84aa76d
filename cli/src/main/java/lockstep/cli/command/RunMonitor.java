package lockstep.cli.command;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import lockstep.cli.gate.Run;
import lockstep.cli.text.Phrases;
import lockstep.cli.text.Visible;
import lockstep.emulator.Progress;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Tally;
import org.jspecify.annotations.Nullable;

/**
 * Follows a run so that it is reported exactly once: when it ends, fails or is interrupted. It
 * names each finding when it is proved, and on a terminal keeps a progress line.
 */
final class RunMonitor implements Progress {
  private static final Report NOTHING =
      new Report(List.of(), Coverage.NONE, List.of(), List.of(), List.of(), new Effort(0, 0, 0, 0));

  private final Console console;
  private final ToIntFunction<Report> publish;
  private final BooleanSupplier isLogged;
  private final Set<String> announced = new HashSet<>();
  private Report soFar = NOTHING;
  private int lineLength;
  private @Nullable Integer status;

  /**
   * @param isLogged whether findings are by now to be named without a terminal too
   * @param publish writes a report and gives the exit status
   */
  RunMonitor(Console console, BooleanSupplier isLogged, ToIntFunction<Report> publish) {
    this.isLogged = isLogged;
    this.console = console;
    this.publish = publish;
  }

  /** Plays, publishes, and gives the exit status. */
  int follow(Function<Progress, Report> play) {
    // Ctrl-C, and the signal that ends a CI job, reach a Java program as its shutdown.
    Thread hook = new Thread(() -> Runtime.getRuntime().halt(interrupt()));
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return finish(played(play));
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
      return play.apply(this);
    } catch (RuntimeException | Error failure) {
      return cutShort(console.explain(failure));
    }
  }

  @Override
  public synchronized void update(Report report) {
    soFar = report;
    announce();
  }

  private void announce() {
    if (status == null && (console.traits().errIsTerminal() || isLogged.getAsBoolean())) {
      for (Finding finding : soFar.findings()) {
        String found = finding.rule().id() + " at " + finding.cause().position();
        if (announced.add(found)) {
          clearLine();
          console.tell(Visible.line("found " + found + ": " + finding.message()) + "\n");
        }
      }
    }
  }

  @Override
  public synchronized void advance(double share) {
    announce();
    if (status == null && console.traits().errIsTerminal()) {
      Effort effort = soFar.effort();
      Tally lines = soFar.coverage().lines();
      show(
          (int) (100 * share)
              + "%: "
              + lines.run()
              + " of "
              + Phrases.count(lines.total(), "line")
              + " reached, "
              + (effort.longestSeconds() > 0
                  ? "played to " + Phrases.span(effort.longestSeconds())
                  : Phrases.count(effort.matches(), "match") + " played")
              + ", "
              + Phrases.count(soFar.findings().size(), "finding"));
    }
  }

  /** Publishes what is known, as a run that did not end. */
  synchronized int interrupt() {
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
