package lockstep.lua.realtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import lockstep.lua.realtime.Client.Implementation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded lobbies with random latency, concurrent writes and players who leave. */
@ParameterizedClass
@CsvSource({
  "2, 0", "2, 50", "2, 100", "3, 50", "4, 0", "5, 100", "6, 50", "9, 50", "12, 0", "12, 50",
  "12, 100"
})
final class ConvergenceTest {
  /** Records the confirmed events, and copies each unconfirmed view from its events alone. */
  private static final String WATCH =
      """
      local logs = { record(claims), record(votes.confirmed), record(pings.confirmed), record(strokes.confirmed) }
      function turn() return logs[1]() .. logs[2]() .. logs[3]() .. logs[4]() .. confirmedContents() end
      local mirrors = { [votes] = {}, [pings] = {}, [strokes] = {} }
      for view, mirror in pairs(mirrors) do
        local put = view == strokes and table.insert or rawset
        view:onAdded(function(key, model) put(mirror, key, model) end)
        view:onReplaced(function(key, model) mirror[key] = model end)
        view:onRemoved(function(key) mirror[key] = nil end)
      end
      function mirrorsAgree()
        for view, mirror in pairs(mirrors) do
          local copy = {}
          for key, model in pairs(view) do copy[key] = model end
          if show(copy) ~= show(mirror) then return false end
        end
        return true
      end
      """;

  private final Random random;
  private final Lobby lobby;

  ConvergenceTest(int clients, int twinPercent) {
    random = new Random(clients * 1000L + twinPercent);
    int twins = clients * twinPercent / 100;
    lobby =
        new Lobby(
            Stream.concat(
                    Collections.nCopies(clients - twins, Implementation.JAVA).stream(),
                    Collections.nCopies(twins, Implementation.TWIN).stream())
                .toList());
  }

  @Test
  void confirmedViewsAgreeOnEveryTurnAndAllReplicasConverge() {
    lobby.runEverywhere(WATCH);
    String handles = anyClient().show("handles");
    for (int turn = 0; turn < 40; turn++) {
      for (int writes = random.nextInt(5); writes > 0; writes--) {
        anyClient().run(anyWrite());
      }
      for (int bursts = random.nextInt(lobby.clients.size() + 1); bursts > 0; bursts--) {
        lobby.deliver(anyClient(), 1 + random.nextInt(3));
      }
      if (lobby.clients.size() > 2 && random.nextInt(12) == 0) {
        lobby.leave(anyClient());
      }
      assertThat(lobby.clients.stream().map(client -> client.call("turn")).distinct()).hasSize(1);
      assertThat(anyClient().call("mirrorsAgree").toboolean()).isTrue();
    }
    settle();

    String contents = anyClient().show("confirmedContents()");
    assertThat(contents).contains("=");
    assertThat(lobby.showEverywhere("shownContents()")).containsOnly(contents);
    assertThat(lobby.showEverywhere("handles")).containsOnly(handles);
  }

  @Test
  void ofConcurrentTransactionsOnOneKeyExactlyOneSucceeds() {
    for (int round = 0; round < 12; round++) {
      String key = "'k" + random.nextInt(3) + "'";
      Collections.shuffle(lobby.clients, random);
      List<Client> writers = lobby.clients.subList(0, 2 + random.nextInt(lobby.clients.size() - 1));
      for (Client writer : writers) {
        String write = random.nextBoolean() ? "insert(%s, " + anyModel() : "remove(%s";
        writer.run("answers = {} claims:" + write.formatted(key) + ", answer)");
      }
      settle();

      assertThat(writers.stream().map(writer -> writer.show("table.concat(answers)")))
          .containsOnly("true", "false")
          .containsOnlyOnce("true");
    }
  }

  private void settle() {
    while (lobby.clients.stream().anyMatch(client -> !client.outbox.isEmpty())) {
      lobby.deliver(anyClient(), 1);
    }
  }

  private Client anyClient() {
    return lobby.clients.get(random.nextInt(lobby.clients.size()));
  }

  private String anyWrite() {
    int key = random.nextInt(4);
    return switch (random.nextInt(12)) {
      case 0, 1 -> "claims:insert('k" + key + "', " + anyModel() + ")";
      case 2 -> "claims:remove('k" + key + "')";
      case 3 -> "claims:clear()";
      case 4, 5, 6 -> "votes:set(" + key + ", " + anyModel() + ")";
      case 7 -> "votes:remove(" + key + ")";
      case 8, 9 -> "pings:add(" + anyModel() + ")";
      case 10 -> "for id in pairs(pings) do if id % 4 == " + key + " then pings:remove(id) end end";
      default -> "strokes:add(" + anyModel() + ")";
    };
  }

  private String anyModel() {
    int number = random.nextInt(1000);
    return switch (random.nextInt(4)) {
      case 0 -> "('ab'):rep(" + number / 3 + ")";
      case 1 -> "{ x = " + number + ".5, { false } }";
      case 2 -> "false";
      default -> Integer.toString(number);
    };
  }
}
