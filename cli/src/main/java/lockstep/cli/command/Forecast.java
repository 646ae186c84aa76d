package lockstep.cli.command;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Judges whether a run would end sooner if it began again with a {@link Relaunch}. */
@FunctionalInterface
interface Forecast {
  Forecast SHORT = share -> false;

  /** The shortest run on which the optimising compiler gains more than it costs. */
  Duration LONG_RUN = Duration.ofSeconds(40);

  /** Hears how much of the run is over: 0 before the map is loaded, and then now and again. */
  boolean isLong(double share);

  /** Under a time budget the length is known, and to begin again later would overrun it. */
  static Forecast of(@Nullable Duration timeBudget, LongSupplier clockNanos) {
    if (timeBudget == null) {
      return new ByPace(clockNanos);
    }
    return timeBudget.compareTo(LONG_RUN) >= 0 ? share -> true : SHORT;
  }

  /** The compiler about halves a match's time, and what was done so far must be done again. */
  final class ByPace implements Forecast {
    /** The pace of a new JVM tells nothing. */
    private static final Duration WARM_UP = Duration.ofSeconds(2);

    private final LongSupplier clockNanos;
    private final long startNanos;
    private long playNanos;

    private ByPace(LongSupplier clockNanos) {
      this.clockNanos = clockNanos;
      this.startNanos = clockNanos.getAsLong();
      this.playNanos = startNanos;
    }

    @Override
    public boolean isLong(double share) {
      long now = clockNanos.getAsLong();
      // A slow start of the map is no sign of slow play.
      playNanos = share == 0 ? now : playNanos;
      long played = now - playNanos;
      return played >= WARM_UP.toNanos()
          && played > share * (LONG_RUN.toNanos() + 2 * (now - startNanos));
    }
  }
}
