package lockstep.cli.command;

import java.time.Duration;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/**
 * Judges from a run's pace whether it would end sooner if it began again with a {@link Relaunch}.
 *
 * <p>The optimising compiler about halves the time of a match, but it takes some twenty seconds to
 * get there, and all that was done so far must be done again.
 */
final class Forecast implements DoubleConsumer {
  /** The shortest run on which the optimising compiler gains more than it costs. */
  static final Duration LONG_RUN = Duration.ofSeconds(40);

  /** The pace of a new JVM tells nothing. */
  private static final Duration WARM_UP = Duration.ofSeconds(2);

  /** Ends a run that is to begin again. */
  static final class LongRun extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final LongSupplier clockNanos;
  private final long loadingNanos;
  private long playingNanos;
  private boolean playing;

  /** Make it before the map is loaded. */
  Forecast(LongSupplier clockNanos) {
    this.clockNanos = clockNanos;
    this.loadingNanos = clockNanos.getAsLong();
  }

  /** Hears how much of the run is over, first when play begins. */
  @Override
  public void accept(double share) {
    long now = clockNanos.getAsLong();
    if (!playing) {
      playing = true;
      playingNanos = now;
    }
    long played = now - playingNanos;
    long breakEven = LONG_RUN.toNanos() + 2 * (now - loadingNanos);
    if (played >= WARM_UP.toNanos() && played > share * breakEven) {
      throw new LongRun();
    }
  }
}
