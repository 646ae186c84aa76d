package lockstep.lua.lib;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import lockstep.lua.GameLua;
import lockstep.lua.host.Host;
import lockstep.lua.host.LimitExceeded;
import lockstep.lua.host.LimitExceeded.Limit;
import lockstep.lua.host.Limits;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No library function works or builds beyond the limits, however few instructions call it. */
class LibraryLimitsTest {
  private static final Limits SMALL = new Limits(2_000_000, 200, 100_000, 4_000_000);

  private static Limit limitMetBy(String script) {
    var main = GameLua.create(new Host() {}, SMALL).load("pcall(function() " + script + " end)");
    return assertThrows(LimitExceeded.class, main::call).limit();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "('a'):rep(50):find(('a*'):rep(50) .. 'b')",
        "('a'):rep(50000):find('.-b')",
        "('('):rep(50000):find('%b()')",
        "('a'):rep(90000):find(('a'):rep(40000) .. 'b', 1, true)",
        "table.move({}, 1, math.maxinteger - 1, 2)",
        "table.insert(setmetatable({}, {__len = function() return 1 << 30 end}), 1, 0)",
        "table.sort(setmetatable({}, {__len = function() return 1 << 30 end}), function() end)",
        "local s = ('a'):rep(90000) for i = 1, 1000 do utf8.len(s) end",
        "local s = ('a'):rep(90000) for i = 1, 1000 do s:format() end",
      })
  void longWorkRunsOutOfSteps(String script) {
    assertThat(limitMetBy(script)).isEqualTo(Limit.STEPS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "('a'):rep(1 << 30)",
        "local s = ('a'):rep(1000) s:gsub('a', s)",
        "local s = ('a'):rep(60000) string.format('%s%s', s, s)",
        "string.format('%q', ('\\n'):rep(60000))",
        "local s = ('a'):rep(60000) table.concat({s, s})",
        "string.pack('c1000000000', '')",
      })
  void longResultsMeetTheStringLimit(String script) {
    assertThat(limitMetBy(script)).isEqualTo(Limit.STRING_LENGTH);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local s, t = ('a'):rep(90000), {} for i = 1, 100 do t[i] = s:sub(i) end",
        "local s, t = ('a'):rep(90000), {} for i = 1, 100 do t[i] = s:upper():gmatch('a') end",
        "table.move(setmetatable({}, {__index = type}), 1, 1 << 30, 1, {})",
      })
  void keptResultsMeetTheMemoryLimit(String script) {
    var limits = new Limits(0, 200, SMALL.stringBytes(), SMALL.memoryBytes());
    var main = GameLua.create(new Host() {}, limits).load(script);
    assertThat(assertThrows(LimitExceeded.class, main::call).limit()).isEqualTo(Limit.MEMORY);
  }
}
