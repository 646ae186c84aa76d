package lockstep.lua.realtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import lockstep.lua.realtime.Client.Implementation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes over the wire, in a lobby of one Java client and one twin. */
final class WireFormatTest {
  private final Lobby lobby = new Lobby(List.of(Implementation.JAVA, Implementation.TWIN));
  private final Client java = lobby.clients.get(0);
  private final Client twin = lobby.clients.get(1);

  @Test
  void bothSendWhatTheManualSays() {
    lobby.runEverywhere(
        """
        votes:set(3, { "a~", true, z = 1.5, [false] = -2, [0.5] = {}, [4] = "\\0", a = 0 })
        votes:remove(3)
        pings:add(false)
        pings:remove(32)
        strokes:add(-2147483647 - 1)
        claims:insert("Thrall", 0)
        claims:remove("Thrall")
        claims:clear()
        """);

    assertThat(java.outbox)
        .containsExactlyElementsOf(twin.outbox)
        .containsExactly(
            "Ws5;votesSi3;{s2;a~7ET=Fi-2;=f?~00~00~00{}=i4;s1;~00=s1;ai0;=s1;zf?~C0~00~00}",
            "Ws5;votesDi3;",
            "Ws5;pingsAi1;F",
            "Ws5;pingsXi32;",
            "Ws7;strokesPi-2147483648;",
            "Ws6;claimsIs6;Thralli0;i0;",
            "Ws6;claimsRs6;Thralli0;",
            "Ws6;claimsCi0;");
  }

  @Test
  void largeModelsOfAnyBytesSurviveInterleaved() {
    lobby.runEverywhere(
        """
        local bytes = ""
        for byte = 0, 255 do bytes = bytes .. string.char(byte) end
        model = { bytes:rep(20), [bytes] = { 2.0, 2, -0.0, 1 / 0, 0 / 0 ~= 0 / 0, 0.1 } }
        strokes:add(model)
        """);
    assertThat(java.outbox).hasSizeGreaterThan(20).containsExactlyElementsOf(twin.outbox);
    while (!java.outbox.isEmpty()) {
      lobby.deliver(java, 1);
      lobby.deliver(twin, 1);
    }

    assertThat(lobby.showEverywhere("show(strokes.confirmed) == show({ model, model })"))
        .containsOnly("true");
  }

  @Test
  void everyLengthNearAPacketsEndSurvives() {
    lobby.runEverywhere("for n = 230, 260 do strokes:add(('x'):rep(n) .. '\\n') end");
    lobby.deliverAll(java, twin);

    assertThat(lobby.showEverywhere("#strokes.confirmed .. ' ' .. #strokes")).containsOnly("62 62");
  }

  @Test
  void aPlayerWhoLeavesInTheMiddleOfAWriteLeavesNothing() {
    lobby.broadcast(5, "Bs7;strokesP{T");
    lobby.leave(new Client(5, Implementation.JAVA));
    lobby.broadcast(5, "E}");

    assertThat(lobby.showEverywhere("shownContents()")).containsOnly("{}{}{}{}");
  }

  @Test
  void aModelThatSharesItsTablesCannotGrowWithoutEnd() {
    String model = "local t = ('x'):rep(1 << 16) for _ = 1, 40 do t = { t, t } end ";

    assertThatThrownBy(() -> java.run(model + "strokes:add(t)"))
        .hasMessageEndingWith("a write takes at most 16 MiB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "W",
        "Es7;strokesPT",
        "Zs7;strokesPT",
        "Ws7;strokes",
        "Ws7;strokesP",
        "Ws7;strokesPTT",
        "Ws7;unknownPT",
        "Ws7;strokesSi1;T",
        "Ws7;strokesPi01;",
        "Ws7;strokesPi+1;",
        "Ws7;strokesPi-0;",
        "Ws7;strokesPi2147483648;",
        "Ws7;strokesPs2;a",
        "Ws7;strokesPs-1;",
        "Ws7;strokesPs2147483647;",
        "Ws7;strokesPf~00~00~00",
        "Ws7;strokesPs1;~7e",
        "Ws7;strokesPs1;~",
        "Ws7;strokesP{T",
        "Ws7;strokesP{={}T}",
        "Ws7;strokesP{=f~7F~C0~00~00T}",
        "Ws5;votesSi-1;T",
        "Ws5;votesSf?~80~00~00T",
        "Ws5;pingsAi0;T",
        "Ws6;claimsIi1;i0;T",
        "Ws6;claimsIs1;ki1;T",
        "Ws6;claimsITi0;T"
      })
  void aMalformedMessageIsDropped(String packet) {
    lobby.broadcast(0, packet);
    lobby.broadcast(0, "Ws7;strokesPT");

    assertThat(lobby.showEverywhere("shownContents()")).containsOnly("{}{}{}{1=true}");
  }

  @Test
  void nestingHasTheSameLimitOnBothSides() {
    for (int depth : List.of(64, 65)) {
      lobby.broadcast(0, "Ws7;strokesP" + "{".repeat(depth) + "}".repeat(depth));
    }

    assertThat(lobby.showEverywhere("#strokes")).containsOnly("1");
  }

  @Test
  void damagedPacketsHaveTheSameEffectOnBoth() {
    List<String> sound =
        List.of(
            "Ws5;votesSi3;{s1;aT=i4;f?~C0~00~00}",
            "Bs5;pingsAi1;",
            "Mi1",
            "E2;",
            "Ws5;pingsXi34;",
            "Ws5;votesDi3;",
            "Ws6;claimsIs1;ki0;i0;",
            "Ws6;claimsIi1;i1;T",
            "Ws6;claimsRi1;i2;",
            "Ws6;claimsCi3;");
    String alphabet = "0123-;{}=~TFifsSDAXIRCWBME\0\u00ff";
    Random random = new Random(1);
    lobby.runEverywhere("a, b, c = record(claims), record(votes), record(pings)");
    for (int i = 0; i < 3000; i++) {
      StringBuilder packet = new StringBuilder(sound.get(random.nextInt(sound.size())));
      for (int edits = random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(packet.length());
        char inserted = alphabet.charAt(random.nextInt(alphabet.length()));
        packet.replace(at, at + random.nextInt(2), String.valueOf(inserted));
      }
      lobby.broadcast(2, packet.toString());
    }

    String everything = "a() .. b() .. c() .. confirmedContents()";
    assertThat(java.show(everything)).contains("Replaced").isEqualTo(twin.show(everything));
  }
}
