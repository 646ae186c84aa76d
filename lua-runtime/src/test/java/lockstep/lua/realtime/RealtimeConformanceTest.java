package lockstep.lua.realtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import lockstep.lua.realtime.Client.Implementation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of the four collections, on Java classes, on twins, and on a mix. */
@ParameterizedClass
@CsvSource({"JAVA, JAVA", "TWIN, TWIN", "JAVA, TWIN", "TWIN, JAVA"})
final class RealtimeConformanceTest {
  private final Lobby lobby;
  private final Client ann;
  private final Client bob;

  RealtimeConformanceTest(Implementation first, Implementation second) {
    lobby = new Lobby(List.of(first, second));
    ann = lobby.clients.get(0);
    bob = lobby.clients.get(1);
  }

  private List<String> answers() {
    return lobby.showEverywhere("table.concat(answers, ' ')");
  }

  @Test
  void aTransactionShowsOnlyOnceConfirmedAndAnswersOnlyItsWriter() {
    lobby.runEverywhere("events = record(claims)");
    ann.run("claims:insert('Thrall', { level = 3 }, answer)");
    assertThat(ann.show("claims:has('Thrall')")).isEqualTo("false");

    lobby.deliverAll(ann);
    ann.run("claims:insert('Thrall', false)");
    lobby.deliverAll(ann);
    ann.run("claims:remove('Thrall', answer)");
    lobby.deliverAll(ann);

    assertThat(answers()).containsExactly("true true", "");
    assertThat(lobby.showEverywhere("events()"))
        .containsOnly(
            "Added \"Thrall\"={\"level\"=3} by 0, Replaced \"Thrall\"=false by 0 was {\"level\"=3},"
                + " Removed \"Thrall\"=false by 0");
  }

  @Test
  void aWriteIsRefusedIfItsKeyChangedFirst() {
    ann.run("claims:insert('Jaina', 'ann', answer) claims:insert('Uther', 'ann', answer)");
    bob.run("claims:insert('Jaina', 'bob', answer)");
    lobby.deliverAll(bob, ann);

    assertThat(answers()).containsExactly("false true", "true");
    assertThat(lobby.showEverywhere("claims"))
        .containsOnly("{\"Jaina\"=\"bob\" \"Uther\"=\"ann\"}");
  }

  @Test
  void aWriteStaysStaleWhenItsKeyCameAndWent() {
    ann.run("claims:insert('Jaina', 1, answer)");
    bob.run("claims:insert('Jaina', 2)");
    lobby.deliverAll(bob);
    bob.run("claims:clear(answer)");
    lobby.deliverAll(bob, ann);

    assertThat(answers()).containsExactly("false", "true");
    assertThat(lobby.showEverywhere("#claims")).containsOnly("0");
  }

  @Test
  void clearIsRefusedIfAnyKeyChangedFirst() {
    ann.run("claims:clear(answer)");
    bob.run("claims:insert('b', 1) claims:insert('\\200', 2) claims:insert('a', 3)");
    lobby.deliverAll(bob, ann);
    lobby.runEverywhere("events = record(claims.confirmed)");
    ann.run("claims:clear(answer)");
    lobby.deliverAll(ann);

    assertThat(answers()).containsExactly("false true", "");
    assertThat(lobby.showEverywhere("events():gsub('[^0-9]', '')")).containsOnly("301020");
  }

  @Test
  void theSecondWriteToALongKeySendsFewerBytes() {
    String write = "claims:insert(string.rep('k', 200), 1)";
    ann.run(write);
    int firstBytes = String.join("", ann.outbox).length();
    lobby.deliverAll(ann);
    bob.run(write);

    assertThat(firstBytes).isGreaterThan(200);
    assertThat(String.join("", bob.outbox)).hasSizeLessThan(firstBytes - 195);
  }

  @Test
  void aDictionaryShowsAtOnceAndTheLastWriterWins() {
    lobby.runEverywhere("shown, confirmed = record(votes), record(votes.confirmed)");
    ann.run("votes:set(7, 'ann')");
    bob.run("votes:set(7.0, 'bob')");
    assertThat(lobby.showEverywhere("votes:get(7)")).containsExactly("ann", "bob");
    assertThat(lobby.showEverywhere("votes.confirmed.size")).containsOnly("0");

    lobby.deliverAll(bob);
    assertThat(lobby.showEverywhere("votes:get(7)")).containsExactly("ann", "bob");
    lobby.deliverAll(ann);

    String both = "Added 7=\"bob\" by 1, Replaced 7=\"ann\" by 0 was \"bob\"";
    assertThat(lobby.showEverywhere("votes")).containsOnly("{7=\"ann\"}");
    assertThat(lobby.showEverywhere("confirmed()")).containsOnly(both);
    assertThat(lobby.showEverywhere("shown()")).containsExactly("Added 7=\"ann\" by 0", both);
  }

  @Test
  void aSetGivesIdsThatHoldEverywhere() {
    lobby.runEverywhere("id = pings:add('same')");
    String annsId = ann.show("id");
    assertThat(annsId).isNotEqualTo(bob.show("id"));
    lobby.deliverAll(bob, ann);
    assertThat(lobby.showEverywhere("pings.confirmed:has(" + annsId + ") and #pings"))
        .containsOnly("2");

    lobby.runEverywhere("events = record(pings.confirmed) pings:remove(" + annsId + ")");
    assertThat(lobby.showEverywhere("#pings .. #pings.confirmed")).containsOnly("12");
    lobby.deliverAll(bob, ann);
    assertThat(lobby.showEverywhere("events()"))
        .containsOnly("Removed " + annsId + "=\"same\" by 1");
  }

  @Test
  void anArrayEndsInTheHostsOrder() {
    ann.run("events = record(strokes) strokes:add('a1') strokes:add('a2')");
    bob.run("strokes:add('b')");
    lobby.deliver(ann, 1);
    lobby.deliverAll(bob);
    assertThat(ann.show("strokes.confirmed")).isEqualTo("{1=\"a1\" 2=\"b\"}");
    assertThat(ann.show("strokes:get(3)")).isEqualTo("a2");
    lobby.deliverAll(ann);

    assertThat(lobby.showEverywhere("strokes")).containsOnly("{1=\"a1\" 2=\"b\" 3=\"a2\"}");
    assertThat(lobby.showEverywhere("strokes:get(0) or strokes:get('1') or strokes.remove"))
        .containsOnly("nil");
    assertThat(ann.show("events()"))
        .isEqualTo("Added 1=\"a1\" by 0, Added 2=\"a2\" by 0, Added 2=\"b\" by 1");
  }

  @Test
  void modelsAreCopiedInAndOut() {
    ann.run("local model = { 1 } votes:set(1, model) model[1] = 'changed'");
    lobby.deliverAll(ann);
    ann.run("votes.confirmed:get(1)[1] = 'changed'");

    assertThat(lobby.showEverywhere("votes.confirmed")).containsOnly("{1={1=1}}");
  }

  @Test
  void loopsSkipWhatIsRemovedAndMayYield() {
    ann.run(
        """
        for key = 3, 1, -1 do votes:set(key, key * 10) end
        step = coroutine.wrap(function()
          votes:forEach(function(model, key, view) coroutine.yield(view == votes and key + model) end)
          return "done"
        end)
        first = step()
        votes:remove(2)
        votes:set(4, 40)
        """);

    assertThat(ann.show("first .. ' ' .. step() .. ' ' .. step()")).isEqualTo("11 33 done");
  }

  @Test
  void aHandlerMayYieldAndWrite() {
    ann.run(
        """
        events = record(votes)
        votes.confirmed:onAdded(function(key) votes:set(key, coroutine.yield()) end)
        local deliver = coroutine.wrap(fire)
        deliver("lsrt", 1, "Ws5;votesSi1;i5;")
        deliver(6)
        """);

    assertThat(ann.show("events()")).isEqualTo("Added 1=5 by 1, Replaced 1=6 by 0 was 5");
  }

  @Test
  void anUnconfirmedHandlerThatFailsStopsNoConfirmedOne() {
    ann.run("votes:onAdded(function() error('local') end) events = record(votes.confirmed)");
    bob.run("votes:set(1, true)");

    assertThatThrownBy(() -> lobby.deliverAll(bob)).hasMessageContaining("local");
    assertThat(ann.show("events()")).isEqualTo("Added 1=true by 1");
  }

  @Test
  void badArgumentsRaiseAtTheCallerAndSendNothing() {
    refuses("votes:set(-1, 1)", "a key or id is a whole number from 0 to 2147483647");
    refuses("pings:remove(1.5)", "a key or id is a whole number from 0 to 2147483647");
    refuses("claims:insert(1, 1)", "a key is a string");
    refuses("claims:clear(true)", "a callback is a function");
    refuses("votes:onAdded()", "onAdded takes a function");
    refuses("strokes:add({ print })", "tables of them, not a function");
    refuses("votes:set(1)", "tables of them, not a nil");
    refuses("pings:add({ [{}] = 1 })", "a model's keys are booleans, numbers or strings");
    refuses("local t = {} t.t = t pings:add(t)", "at most 64 deep, and none may hold itself");
    refuses("RealtimeSet.new('votes')", "a realtime collection named 'votes' exists already");
    refuses("RealtimeSet.new()", "a realtime collection takes a name, as a string");

    assertThat(ann.outbox).isEmpty();
    assertThat(ann.show("shownContents()")).isEqualTo("{}{}{}{}");
  }

  private void refuses(String statement, String reason) {
    assertThatThrownBy(() -> ann.run(statement))
        .hasMessageStartingWith("test:1: ")
        .hasMessageEndingWith(reason);
  }
}
