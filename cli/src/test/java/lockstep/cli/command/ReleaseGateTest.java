package lockstep.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** check and merge, as a team uses them. */
class ReleaseGateTest {
  private static final String MAP =
      """
      local me, guard

      local function punish()
        if me == Player(0) then
          KillUnit(guard)
        end
      end

      local function reward()
        if me == Player(1) then
          -- reward
        end
      end

      function main()
        me = GetLocalPlayer()
        guard = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
        TimerStart(CreateTimer(), 2, false, punish)
        TimerStart(CreateTimer(), 5, false, reward)
      end
      """;
  private static final String TWO_BUGS =
      MAP.replace("-- reward", "SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 500)");

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void init() {
    shell = new Shell(folder);
    shell.write("map.lua", MAP);
    shell.run(0, "init map.lua");
    shell.write("lockstep.toml", shell.read("lockstep.toml") + "matches = 4\nduration = '10s'\n");
  }

  @Test
  void aTeamsWeek() {
    assertThat(shell.run(1, "check").out()).contains("error[local-player]", "KillUnit(guard)");

    shell.run(0, "check --update-baseline");
    assertThat(shell.run(0, "check").out())
        .startsWith("no new desync as far as tested: 1 effect accepted");

    shell.write(
        "map.lua", "-- Lines move.\n\n\n" + MAP.replace("function main", "\nfunction main"));
    assertThat(shell.run(0, "check").out()).doesNotContain("stale");

    shell.write("map.lua", TWO_BUGS);
    Shell.Result fresh = shell.run(1, "check --format json");
    assertThat(fresh.causes()).containsExactly("local-player:16");
    assertThat(fresh.findings().get(0).getAsJsonObject("effect").get("native").getAsString())
        .isEqualTo("SetPlayerState");
    assertThat(fresh.findings().get(0).getAsJsonArray("otherEffects")).isEmpty();

    shell.write("map.lua", TWO_BUGS.replace("GetLocalPlayer()", "Player(0)"));
    assertThat(shell.run(0, "check").out())
        .contains(
            "stale baseline entry: local-player in main", "KillUnit", "in sync as far as tested");

    shell.run(0, "check --update-baseline");
    assertThat(shell.run(0, "check").out()).doesNotContain("stale");
  }

  @Test
  void savedReplaysFindWhatAShorterRunMisses() {
    shell.run(0, "check --duration 1s");
    shell.run(1, "check");

    assertThat(shell.run(1, "check --duration 1s").out()).contains("KillUnit(guard)");
  }

  @Test
  void aGateThatTestedTooLittleFails() {
    assertThat(shell.run(2, "check --duration 1s --min-callback-coverage 50").out())
        .contains("too little was tested: 0 of 2")
        .doesNotContain("in sync");
  }

  @Test
  void anIgnoreCommentAcceptsOneEffect() {
    String ignored = "KillUnit(guard) -- lockstep-ignore local-player: for one player only";
    shell.write("map.lua", MAP.replace("KillUnit(guard)", ignored));
    assertThat(shell.run(0, "check --format json").causes()).isEmpty();

    shell.write("map.lua", TWO_BUGS.replace("KillUnit(guard)", ignored));
    assertThat(shell.run(1, "check").out()).contains("SetPlayerState").doesNotContain("KillUnit");
  }

  @Test
  void aMapThatDoesNotStartLeavesTheBaselineAlone() {
    shell.run(0, "check --update-baseline");
    String baseline = shell.read("lockstep-baseline.json");
    shell.write("map.lua", "function main( end");

    shell.run(2, "check --update-baseline");

    assertThat(shell.read("lockstep-baseline.json")).isEqualTo(baseline);
  }

  @Test
  void aNewerBaselineIsRefusedAndKept() {
    shell.write("lockstep-baseline.json", "{\"schema\": 2}");

    assertThat(shell.run(2, "check --update-baseline").err())
        .contains("lockstep-baseline.json has schema 2");
    assertThat(shell.read("lockstep-baseline.json")).isEqualTo("{\"schema\": 2}");
  }

  @Test
  void mergedShardsGiveTheVerdictOfTheWhole() {
    shell.run(0, "check --update-baseline");
    shell.write("map.lua", TWO_BUGS);
    shell.run(1, "check --shard 1/2 --format json --output 1.json");
    shell.run(1, "check --shard 2/2 --format json --output 2.json");

    Shell.Result merged = shell.run(1, "merge 2.json 1.json --format json");

    Shell.Result whole = shell.run(1, "check --format json");
    assertThat(merged.causes()).isEqualTo(whole.causes());
    assertThat(merged.findings().get(0).getAsJsonArray("otherEffects")).isEmpty();
    assertThat(merged.json().get("coverage")).isEqualTo(whole.json().get("coverage"));
    assertThat(shell.run(1, "merge 1.json").out()).contains("the report of shard 2/2 is missing");
  }
}
