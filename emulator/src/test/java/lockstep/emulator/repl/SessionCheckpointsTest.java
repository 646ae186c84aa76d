package lockstep.emulator.repl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lockstep.emulator.LoadedMap;
import lockstep.emulator.Options;
import org.junit.jupiter.api.Test;

class SessionCheckpointsTest {
  /** Enough work to earn a checkpoint. */
  private static final String BUSY = "for i = 1, 1000000 do end";

  @Test
  void onlyTheLinesSinceTheLastCostlyOneArePlayedAgain() {
    Desk viewer = Desk.blank();
    SessionSetup setup = SessionSetup.of(LoadedMap.load(null, Options.defaults()));
    SessionMatch live = new SessionMatch(setup, viewer, 0);
    SessionCheckpoints checkpoints = new SessionCheckpoints(viewer);
    History history = History.inSync(setup, List.of());
    for (String text : List.of("CreateTimer()", BUSY, "lobby.wait(1)", "print(1)")) {
      checkpoints.offer(history, live);
      Line line = Line.parse("test", text);
      live.play(line);
      history = history.plus(line);
    }
    viewer.type();

    assertThat(checkpoints.linesToPlay(history))
        .extracting(Line::text)
        .containsExactly("lobby.wait(1)", "print(1)");
    assertThat(checkpoints.rebuild(history).match().agreedDigest())
        .isEqualTo(live.match().agreedDigest());
    assertThat(viewer.type()).isEmpty();
    assertThat(checkpoints.linesToPlay(History.inSync(setup.openingAt(9), history.kept())))
        .isEqualTo(history.kept());
  }

  @Test
  void undoingRestoresLocalsCoroutinesTimersAndTheScreen() {
    Desk desk = Desk.blank();
    desk.type(
        "local count = coroutine.wrap(function() for i = 1, 9 do coroutine.yield(i) end end)",
        "TimerStart(CreateTimer(), 1, true, function() print('tick', count()) end)",
        BUSY);
    List<String> first = desk.type("lobby.wait(2)", "GetRandomInt(1, 1000000)");

    for (int round = 0; round < 2; round++) {
      desk.session.back(2);
      assertThat(desk.type("count() error('no')")).containsExactly("error: no");
      assertThat(desk.type("lobby.wait(2)", "GetRandomInt(1, 1000000)"))
          .hasSize(3)
          .isEqualTo(first);
    }
  }

  @Test
  void anUndoneLinesCheckpointIsNotUsedForAnother() {
    Desk desk = Desk.blank();
    desk.type("x = 1 " + BUSY, "y = 1");
    desk.session.back(2);
    desk.type("x = 2", "y = 2");
    desk.session.back(1);

    assertThat(desk.type("x, y")).containsExactly("2, nil");
  }

  @Test
  void aDesyncIsProvedAndShownOnARestoredMatch() {
    Desk desk = Desk.blank();
    desk.type("lobby.wait(1) " + BUSY, "CreateTimer()");
    desk.session.back(1);

    assertThat(desk.type("if GetLocalPlayer() == Player(1) then CreateTimer() end"))
        .containsExactly("local-player:1", "desync");
    List<String> differences = desk.session.inspector().differences();
    desk.type(BUSY, "x = 1");
    desk.session.back(1);
    assertThat(desk.session.inspector().differences()).isNotEmpty().isEqualTo(differences);
    desk.session.back(2);
    assertThat(desk.session.isInSync()).isTrue();
    assertThat(desk.session.inspector().differences()).isEmpty();
  }
}
