package lockstep.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastTest {
  private double seconds = 1000;

  /** The second of play at which a run at an even pace is given up, or -1 if it never is. */
  private int givenUpAt(int loadSeconds, int playSeconds) {
    Forecast forecast = Forecast.of(null, () -> (long) (seconds * 1e9));
    seconds += loadSeconds;
    for (int played = 0; played <= playSeconds; played++, seconds++) {
      if (forecast.isLong((double) played / playSeconds)) {
        return played;
      }
    }
    return -1;
  }

  @Test
  void aSlowStartOfTheMapIsNotALongRun() {
    Forecast forecast = Forecast.of(null, () -> (long) (seconds++ * 1e9));

    assertThat(IntStream.range(0, 10).mapToObj(second -> forecast.isLong(0))).containsOnly(false);
  }

  @Test
  void aTimeBudgetDecidesAtOnce() {
    assertThat(Forecast.of(Duration.ofMinutes(1), () -> 0).isLong(0)).isTrue();
    assertThat(Forecast.of(Duration.ofSeconds(30), () -> 0).isLong(0.01)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"0, 1, -1", "0, 40, -1", "0, 60, 2", "0, 6000, 2", "30, 60, -1", "30, 200, 2"})
  void onlyARunThatWouldGainBeginsAgain(int loadSeconds, int playSeconds, int expected) {
    assertThat(givenUpAt(loadSeconds, playSeconds)).isEqualTo(expected);
  }
}
