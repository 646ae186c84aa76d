package lockstep.lua.lib;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import lockstep.lua.GameLua;
import lockstep.lua.host.Host;
import lockstep.lua.host.Limits;
import org.junit.jupiter.api.Test;

/** Chance and time come from the host alone. */
class HostValuesTest {
  private final List<String> asked = new ArrayList<>();

  private final Host host =
      new Host() {
        @Override
        public int randomInt(int low, int high) {
          asked.add(low + ".." + high);
          return high;
        }

        @Override
        public float randomReal() {
          return 0.25f;
        }

        @Override
        public void randomSeed(int seed) {
          asked.add("seed " + seed);
        }

        @Override
        public float clock() {
          return 1.5f;
        }

        @Override
        public int time() {
          return 86_400;
        }
      };

  private String evaluate(String expressions) {
    String script = "return table.concat({" + expressions + "}, ' ')";
    return GameLua.create(host, Limits.DEFAULT).load(script).call().tojstring();
  }

  @Test
  void randomFloorsItsBoundsAndAllowsReversedOnes() {
    assertThat(
            evaluate("math.random(), math.random(6.9), math.random(5, -1.5), math.randomseed(2.5)"))
        .isEqualTo("0.25 6 -2");
    assertThat(asked).containsExactly("1..6", "5..-2", "seed 2");
  }

  @Test
  void theClockAndTheDateAreTheHosts() {
    assertThat(evaluate("os.clock(), os.time(), os.date('%F')")).isEqualTo("1.5 86400 1970-01-02");
  }
}
