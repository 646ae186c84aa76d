package lockstep.emulator.proof.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lockstep.emulator.LoadedMap;
import lockstep.emulator.Maps;
import lockstep.emulator.match.LiveMatch;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.WorkMeter;
import lockstep.emulator.proof.restraint.KnownDesyncs;
import lockstep.emulator.proof.restraint.Ruling;
import lockstep.emulator.search.campaign.MapStart;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a proof costs, in Lua steps, against a play of its match. */
class ProofWorkTest {
  private static final String STORED_AT_START =
      "local viewer\nfunction main()\nviewer = GetLocalPlayer()\n"
          + "if GetLocalPlayer() == Player(0) then ClearTextMessages() end\n".repeat(40)
          + """
          TimerStart(CreateTimer(), 0.1, true, function() for _ = 1, 20000 do end end)
          TimerStart(CreateTimer(), 60, false, function()
            if viewer == Player(0) then CreateTimer() end
          end)
          end
          """;

  @TempDir Path folder;
  private LoadedMap map;
  private KnownDesyncs known;

  @BeforeEach
  void load() throws IOException {
    map =
        LoadedMap.load(
            Files.writeString(folder.resolve("war3map.lua"), STORED_AT_START), Maps.QUICK);
    known =
        KnownDesyncs.none(false, () -> MapStart.of(map.program(), map.setup(0)).reading().doubts());
  }

  private Divergence play(int clients, WorkMeter proofs) {
    LiveMatch live =
        LiveMatch.resume(
            map.program(),
            map.setup(0, clients),
            Restraints.NONE,
            List.of(),
            List.of(),
            new WorkMeter());
    assertThat(live.playThrough(4000)).isFalse();
    return Divergence.of(live.recording().with(List.of(), proofs), live.match());
  }

  /** One play gets to the last turn, and one is the trial. */
  @Test
  void anAnswerThatTheReadingNamesTakesOneTrial() {
    WorkMeter proofs = new WorkMeter();
    Divergence divergence = play(3, proofs);

    Ruling ruling = known.ruleOn(divergence);

    assertThat(ruling.finding().cause().position().line()).isEqualTo(3);
    assertThat(ruling.finding().certain()).isTrue();
    assertThat((double) proofs.total() / divergence.work()).isBetween(2.0, 2.5);
  }

  @Test
  void aKnownEffectIsRestrainedAndNotProvedAgain() {
    Divergence first = play(3, new WorkMeter());
    assertThat(known.lackedBy(known.diagnoserOf(first))).isEqualTo(Restraints.NONE);

    known = known.with(known.ruleOn(first));

    assertThat(known.lackedBy(known.diagnoserOf(play(4, new WorkMeter()))))
        .isEqualTo(known.restraintsFor(first.setup()))
        .isNotEqualTo(Restraints.NONE);
  }
}
