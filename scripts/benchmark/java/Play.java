import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import lockstep.emulator.Lockstep;
import lockstep.emulator.Options;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Verdict;

/**
 * {@code Play (HOW MAP CLIENTS MATCHES SECONDS JOBS)...}: plays each in turn in one JVM, and prints
 * a line of the seconds that it took, the bytes alive near its end, and the map's last output
 * or, after fuzzing, how many lines did not run.
 *
 * <p>HOW is {@code run}, {@code fuzz}, {@code prove}, which fuzzes a map that may desync, or {@code
 * search}, for which MATCHES is the effort in thousandths. As {@code weigh-run} and {@code weigh-fuzz}
 * the first two collect
 * garbage at each line of output or twentieth match, to see what is alive, which spoils the time.
 */
final class Play {
  private static final int WORDS = 6;
  private static final int WEIGHTS_KEPT = 5;
  private static final int MATCHES_PER_WEIGHING = 20;

  private final String how;
  private final Deque<Long> lastWeights = new ArrayDeque<>();
  private String lastLine = "-";

  private Play(String how) {
    this.how = how;
  }

  public static void main(String[] words) {
    for (int at = 0; at < words.length; at += WORDS) {
      int matches = Integer.parseInt(words[at + 3]);
      Options.Builder options =
          Options.defaults().toBuilder()
              .maxAssumptions(0)
              .clients(Integer.parseInt(words[at + 2]))
              .jobs(Integer.parseInt(words[at + 5]));
      if (words[at].equals("search")) {
        options.effort(matches / 1000.0);
      } else {
        options.matches(matches).duration(Duration.ofSeconds(Integer.parseInt(words[at + 4])));
      }
      new Play(words[at]).measure(Lockstep.open(Path.of(words[at + 1]), options.build()));
    }
  }

  private void measure(Lockstep map) {
    long startNanos = System.nanoTime();
    Report report = how.endsWith("run") ? map.run(this::hear) : map.fuzz(this::hear);
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    if (!how.endsWith("run")) {
      lastLine = "" + (report.coverage().lines().total() - report.coverage().lines().run());
    }
    if (report.verdict() != Verdict.IN_SYNC && !how.equals("prove")) {
      throw new IllegalStateException("the map did not play to its end in sync: " + report);
    }
    // The least, since a weighing also counts the match that is then under way.
    long liveBytes = lastWeights.stream().min(Long::compare).orElse(0L);
    Turns.end(seconds + " " + liveBytes + " " + lastLine);
  }

  private void hear(String line) {
    lastLine = line;
    weigh();
  }

  private void hear(Report soFar) {
    if (soFar.effort().matches() % MATCHES_PER_WEIGHING == 0) {
      weigh();
    }
  }

  private void weigh() {
    if (how.startsWith("weigh")) {
      System.gc();
      Runtime runtime = Runtime.getRuntime();
      lastWeights.addLast(runtime.totalMemory() - runtime.freeMemory());
      if (lastWeights.size() > WEIGHTS_KEPT) {
        lastWeights.removeFirst();
      }
    }
  }
}
