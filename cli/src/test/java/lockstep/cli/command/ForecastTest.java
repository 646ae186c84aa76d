package lockstep.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastTest {
  private double seconds = 1000;

  /** The second of play at which a run at an even pace is given up, or -1 if it never is. */
  private int givenUpAt(int loadSeconds, int playSeconds) {
    Forecast forecast = new Forecast(() -> (long) (seconds * 1e9));
    seconds += loadSeconds;
    for (int played = 0; played <= playSeconds; played++, seconds++) {
      try {
        forecast.accept((double) played / playSeconds);
      } catch (Forecast.LongRun ended) {
        return played;
      }
    }
    return -1;
  }

  @ParameterizedTest
  @CsvSource({"0, 1, -1", "0, 40, -1", "0, 60, 2", "0, 6000, 2", "30, 60, -1", "30, 200, 2"})
  void onlyARunThatWouldGainBeginsAgain(int loadSeconds, int playSeconds, int expected) {
    assertThat(givenUpAt(loadSeconds, playSeconds)).isEqualTo(expected);
  }
}
