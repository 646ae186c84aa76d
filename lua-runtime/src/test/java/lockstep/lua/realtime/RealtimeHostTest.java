package lockstep.lua.realtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lockstep.lua.realtime.Client.Implementation;
import lockstep.lua.vm.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What the host sees and can withhold, also when the map ships the twin. */
@ParameterizedClass
@EnumSource(names = {"JAVA", "HOSTED_TWIN"})
final class RealtimeHostTest {
  private final Implementation implementation;
  private final Lobby lobby;
  private final Client client;

  RealtimeHostTest(Implementation implementation) {
    this.implementation = implementation;
    lobby = new Lobby(List.of(implementation));
    client = lobby.clients.get(0);
  }

  @Test
  void onlyTheJavaClassesCountAsUsed() {
    assertThat(client.usedClasses)
        .isEqualTo(
            implementation == Implementation.JAVA
                ? List.of(
                    "StringKeyDictionary", "RealtimeDictionary", "RealtimeSet", "RealtimeArray")
                : List.of());
  }

  @Test
  void aPinnedReadAnswersFromTheConfirmedView() {
    client.run("votes:set(1, 'confirmed')");
    lobby.deliverAll(client);
    client.run("votes:set(1, 'local') votes:set(2, 'local')");
    client.pinned = true;
    client.run("seen = '' votes:forEach(function(model) seen = seen .. model end)");

    assertThat(client.show("{ votes:get(1), votes:has(2), votes.size, #votes, pings:add(1) }"))
        .isEqualTo("{1=\"confirmed\" 2=false 3=1 4=1 5=0}");
    assertThat(client.show("seen .. show(votes)")).isEqualTo("confirmed{1=\"confirmed\"}");
  }

  @Test
  void pinnedEventsAndCallbacksAreWithheld() {
    client.pinned = true;
    client.run("shown, confirmed = record(strokes), record(strokes.confirmed)");
    client.run("strokes:add(1) claims:clear(answer)");
    lobby.deliverAll(client);

    assertThat(client.show("shown() .. #answers .. confirmed()")).isEqualTo("0Added 1=1 by 0");
  }

  @Test
  void writesAndConfirmedViewsAskNothing() {
    client.run("record(votes.confirmed) record(claims) votes:set(1, 1) claims:insert('k', 1)");
    lobby.deliverAll(client);
    client.call("confirmedContents");

    assertThat(client.localAnswers).isZero();
  }

  @Test
  void handlersAndAwaitedCallbacksAreKeptAlive() {
    client.run(
        """
        weak = setmetatable({}, { __mode = "v" })
        local function watched(name)
          local upvalue = {}
          weak[name] = upvalue
          return function() return upvalue end
        end
        votes:onAdded(watched("handler"))
        claims:clear(watched("answered"))
        claims:clear(watched("awaited"))
        """);
    lobby.deliver(client, 1);
    client.lab.state.collect(sink -> {}, Collector.Policy.ALL);

    assertThat(client.show("{ weak.handler, weak.awaited, weak.answered }"))
        .isEqualTo("{1={} 2={}}");
  }
}
