package lockstep.lua.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import lockstep.lua.host.Limits;
import lockstep.lua.host.Outcome;
import lockstep.lua.value.KeyOrder;
import lockstep.lua.value.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luaj.vm2.LuaValue;

/** Loops in scripts, when the host gives each line an order of its own. */
class TraversalTest {
  private static final String FILL = "local t = {1, 2, 3} for i = 1, 40 do t['k' .. i] = i end\n";

  private final List<Integer> askedAt = new ArrayList<>();
  private final Sandbox lua =
      new Sandbox() {
        private final Map<Integer, KeyOrder> orders = new HashMap<>();

        @Override
        public KeyOrder order(Table table) {
          int line = state.stack().get(0).line();
          askedAt.add(line);
          return orders.computeIfAbsent(line, Shuffle::new);
        }
      };

  @Test
  void nestedTraversalsUnderOtherOrdersDoNotDisturbALoop() {
    assertThat(
            lua.run(
                FILL
                    + """
        local seen, visits = {}, 0
        for key in pairs(t) do
          assert(not seen[key]) seen[key], visits = true, visits + 1
          for _ in pairs(t) do end
          next(t, (next(t)))
        end
        return visits
        """))
        .isEqualTo("43");
  }

  @Test
  void nextGoesOnInTheOrderThatItBeganWith() {
    assertThat(
            lua.run(
                FILL
                    + """
        local looped, stepped, key = '', '', next(t) for k in pairs(t) do looped = looped .. k end
        while key do stepped, key = stepped .. key, next(t, key) end
        return looped == stepped
        """))
        .isEqualTo("true");
    assertThat(askedAt).containsExactly(2, 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "next(t)",
        "for _ = 1, 9 do next(t) end",
        "for _ in pairs(t) do end",
        "local k = next(t) while k do k = next(t, k) end"
      })
  void loopOfNextSurvivesOtherTraversalsOfItsTable(String inner) {
    assertThat(
            lua.run(
                "local t = {} for i = 1, 40 do t['k' .. i] = i end\n"
                    + """
        local visits, key = 0, next(t)
        while key do
          visits = visits + 1
        """
                    + inner
                    + """

          key = next(t, key)
        end
        return visits
        """))
        .isEqualTo("40");
  }

  @Test
  void loopThatAddsKeysEnds() {
    assertThat(
            Integer.parseInt(
                lua.run(
                    FILL
                        + "local n = 0 for k in pairs(t) do t[{}], t[#t + 1], n = 1, 1, n + 1 end return n")))
        .isBetween(43, 100);
  }

  /** Sorting is charged in steps, so a re-sort for each call would pass this budget many times. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "for i = 1, 20000 do t['k' .. i] = i assert(next(t)) end",
        "for i = 1, 20000 do t[-i] = i for _ in pairs(t) do break end end",
        "for i = 1, 20000 do t['k' .. i] = i end while next(t) do t[next(t)] = nil end",
        "for i = 1, 20000 do t[i] = i end while next(t) do t[next(t)] = nil end",
        "for i = 1, 20000 do t[i] = i end for _ = 1, 20000 do t[next(t)] = nil t[1] = 1 end",
        "for i = 1, 20000 do t[i] = i end for i = 20000, 1, -1 do t[i] = nil next(t) end",
        "for i = 1, 10000 do t[-i] = i end for i = 1, 20000 do t[next(t)] = nil t[{}] = i end"
      })
  void askingForTheFirstKeyStaysCheap(String script) {
    KeyOrder order = new Shuffle(1);
    Sandbox limited =
        new Sandbox(new Limits(8_000_000, 100, 100, 64 << 20)) {
          @Override
          public KeyOrder order(Table table) {
            return order;
          }
        };
    assertThat(limited.task("local t = {} " + script).resume())
        .isInstanceOf(Outcome.Finished.class);
  }

  private record Shuffle(int seed) implements KeyOrder.Ranked {
    @Override
    public boolean keepsSequence() {
      return true;
    }

    @Override
    public long rank(LuaValue key, int insertion) {
      return new SplittableRandom(((long) seed << 32) + insertion).nextLong();
    }
  }
}
