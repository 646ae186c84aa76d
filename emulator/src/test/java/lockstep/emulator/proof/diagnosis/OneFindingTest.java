package lockstep.emulator.proof.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import lockstep.emulator.Maps;
import lockstep.emulator.Options;
import lockstep.emulator.report.Effect;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Rule;
import org.junit.jupiter.api.Test;

/** One desync is one finding, whichever lines help to carry it. */
class OneFindingTest {
  private static final Options LONGER =
      Maps.QUICK.toBuilder().duration(Duration.ofSeconds(90)).maxAssumptions(0).build();

  private static List<Finding> desyncsOf(String script) {
    Report report = Maps.open(script, LONGER).fuzz();
    assertThat(report.problems()).isEmpty();
    return report.findings().stream().filter(finding -> finding.rule().isDesync()).toList();
  }

  @Test
  void aLookupByIdIsNotBlamedForAWeakTable() {
    String script =
        """
        local byId, alive, units = {}, setmetatable({}, {__mode = "k"}), {}
        function main()
          TimerStart(CreateTimer(), 1, true, function()
            local unit, data = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), {}
            units[#units + 1], byId[GetHandleId(unit)], alive[data] = unit, data, true
          end)
          TimerStart(CreateTimer(), 2.5, true, function()
            local id = GetHandleId(table.remove(units))
            if not byId[id] then return end
            byId[id] = nil
            local count = 0
            for _ in pairs(alive) do count = count + 1 end
            if count > #units + 4 then SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, count) end
          end)
        end
        """;

    assertThat(desyncsOf(script)).map(Finding::rule).containsExactly(Rule.GC_TIMING);
  }

  /** Each table is left an entry under the id of a unit that is removed. */
  private static final String STALE =
      """
      local first, second = {}, {}
      local function make() return CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0) end
      local function every(seconds, action) TimerStart(CreateTimer(), seconds, true, action) end
      function main()
        every(1, function() local u = make() first[GetHandleId(u)] = true RemoveUnit(u) end)
        every(7, function() local u = make() if first[GetHandleId(u)] then SetWidgetLife(u, 1) end end)
        %s
      end\
      """;

  @Test
  void twoReadersOfOneStaleEntryAreOneFinding() {
    String reader =
        "every(9, function() local u = make() if first[GetHandleId(u)] then KillUnit(u) end end)";

    assertThat(desyncsOf(STALE.formatted(reader)))
        .singleElement()
        .satisfies(
            finding ->
                assertThat(finding.effects())
                    .map(Effect::nativeName)
                    .containsExactlyInAnyOrder("SetWidgetLife", "KillUnit"));
  }

  /** Between the first two clients, the first line alone explains it. */
  @Test
  void aCauseHoldsOnEveryClient() {
    String script =
        """
        function main()
          local second, third = GetLocalPlayer() == Player(1),
            GetLocalPlayer() == Player(2)
          TimerStart(CreateTimer(), 1, false, function()
            if not (second or third) then CreateTimer() end
          end)
        end
        """;

    Finding finding = Maps.open(script, Maps.QUICK).run(line -> {}).errors().get(0);

    assertThat(Stream.concat(Stream.of(finding.cause()), finding.otherCauses().stream()))
        .map(place -> place.position().line())
        .containsExactlyInAnyOrder(2, 3);
  }

  @Test
  void anOrderByIdIsABugOfItsOwn() {
    String order = "every(31, function() local u = make() SetUnitX(u, GetHandleId(u) % 64) end)";

    assertThat(desyncsOf(STALE.formatted(order)))
        .map(finding -> finding.cause().position().line())
        .containsExactlyInAnyOrder(6, 7);
  }
}
