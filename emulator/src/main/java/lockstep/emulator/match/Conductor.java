package lockstep.emulator.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import lockstep.emulator.input.Input;
import lockstep.emulator.input.Lobby;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.report.Rule;
import lockstep.lua.code.Chunk;
import lockstep.lua.vm.StackEntry;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the scripts of a match in step on all clients, and grants what they ask of the lobby.
 *
 * <p>Scripts start, and return from the lobby's calls, at the very end of a turn. So lines that are
 * run one by one play exactly as they do when joined in one file. An input arrives as soon as it is
 * asked for, and its script goes on one turn later. A script that can never end fails.
 */
final class Conductor {
  private static final int MAX_HOURS = 10;
  private static final int MAX_TURNS = MAX_HOURS * 3_600_000 / Lobby.TURN_MILLIS;

  private final BiConsumer<Match, Consumer<Client>> deliver;
  private final List<Cue> cues = new ArrayList<>();
  private final List<TimedInput> inputs = new ArrayList<>();

  /** A script that has not ended, and when it goes on. */
  private static final class Cue {
    final Script script;
    int dueTurn;
    boolean asleep;
    @Nullable String refusal;

    /** The first client when the script last ran; null until it starts. */
    @Nullable Client leader;

    Cue(Script script) {
      this.script = script;
      this.dueTurn = script.turn();
    }

    int lastTurn() {
      return script.turn() + MAX_TURNS;
    }
  }

  /** {@code deliver} has every client do something, and records that. */
  Conductor(BiConsumer<Match, Consumer<Client>> deliver) {
    this.deliver = deliver;
  }

  void add(Script script) {
    cues.add(new Cue(script));
    cues.sort(Comparator.comparingInt(cue -> cue.script.turn()));
  }

  List<Script> unfinished() {
    return cues.stream().map(cue -> cue.script).toList();
  }

  List<TimedInput> inputs() {
    return Collections.unmodifiableList(inputs);
  }

  int nextTurn() {
    int next = Integer.MAX_VALUE;
    for (Cue cue : cues) {
      next = Math.min(next, cue.dueTurn);
    }
    return next;
  }

  void conduct(Match match) {
    if (cues.isEmpty()) {
      return;
    }
    for (Cue cue : List.copyOf(cues)) {
      if (match.isOpen() && (cue.asleep || cue.dueTurn <= match.turn())) {
        advance(match, cue);
        review(match, cue);
        if (cue.refusal != null) {
          // A refusal takes no time, but a second one does, so that a script that retries ends.
          advance(match, cue);
          review(match, cue);
        }
      }
    }
    if (!match.isOpen()) {
      List.copyOf(cues).forEach(cue -> strand(match, cue));
    }
  }

  /** Ends a script where it stands, and not as a failure. */
  void stop(Match match, Script script) {
    cues.removeIf(cue -> cue.script.equals(script));
    deliver.accept(match, client -> client.director().stop(script.chunk(), null));
  }

  private void advance(Match match, Cue cue) {
    Chunk chunk = cue.script.chunk();
    String refusal = cue.refusal;
    boolean started = cue.leader != null;
    cue.leader = match.leader();
    cue.refusal = null;
    if (!started) {
      deliver.accept(match, client -> client.director().start(chunk));
    } else if (!cue.asleep) {
      deliver.accept(match, client -> client.director().proceed(chunk, refusal));
    }
  }

  private void review(Match match, Cue cue) {
    if (!match.isOpen()) {
      return;
    }
    List<Halt> halts =
        match.playing().stream()
            .map(client -> client.director().haltOf(cue.script.chunk()))
            .toList();
    cue.asleep = halts.stream().anyMatch(Halt.Sleeps.class::isInstance);
    if (halts.stream().anyMatch(Halt.Failed.class::isInstance)) {
      fail(match, cue, null);
    } else if (halts.stream().allMatch(Halt.Ended.class::isInstance)) {
      cues.remove(cue);
    } else if (match.turn() + (halts.get(0) instanceof Halt.Waits waits ? waits.turns() : 0)
        >= cue.lastTurn()) {
      fail(match, cue, "a script must end within " + MAX_HOURS + " hours of game time");
    } else if (cue.asleep) {
      cue.dueTurn = cue.lastTurn();
    } else if (halts.stream().distinct().count() > 1) {
      fail(match, cue, disagreement(match.playing(), halts));
    } else if (halts.get(0) instanceof Halt.Sends sends) {
      cue.refusal = send(match, sends.input());
      cue.dueTurn = match.turn() + 1;
    } else {
      cue.dueTurn = match.turn() + (int) ((Halt.Waits) halts.get(0)).turns();
    }
  }

  /** Gives the reason if the input is not possible. */
  private @Nullable String send(Match match, Input input) {
    boolean closes = input.leaver() >= 0 && match.playing().size() == 1;
    Optional<String> obstacle =
        input
            .obstacle(match)
            .or(() -> closes ? Optional.of("one client must stay") : Optional.empty());
    if (obstacle.isEmpty()) {
      inputs.add(new TimedInput(match.turn(), input));
      deliver.accept(match, client -> client.receive(input));
    }
    return obstacle
        .map(why -> "the game could not raise " + input.describe() + ": " + why)
        .orElse(null);
  }

  private static String disagreement(List<Client> clients, List<Halt> halts) {
    List<String> deeds =
        halts.stream()
            .map(halt -> halt instanceof Halt.Request request ? request.describe() : "has ended")
            .toList();
    int other =
        IntStream.range(1, deeds.size())
            .filter(at -> !deeds.get(at).equals(deeds.get(0)))
            .findFirst()
            .orElse(1);
    return "all clients must call the lobby alike, but client "
        + clients.get(0).index()
        + " "
        + deeds.get(0)
        + " and client "
        + clients.get(other).index()
        + " "
        + deeds.get(other);
  }

  private void fail(Match match, Cue cue, @Nullable String fault) {
    Chunk chunk = cue.script.chunk();
    cues.remove(cue);
    deliver.accept(match, client -> client.director().stop(chunk, fault));
    List<Client> failed =
        match.playing().stream()
            .filter(client -> client.director().haltOf(chunk) instanceof Halt.Failed)
            .toList();
    Client first = failed.get(0);
    String where =
        fault == null && failed.size() < match.playing().size()
            ? " (on client " + first.index() + ", but not on all)"
            : "";
    String doubt =
        first.dispatcher().hasDropped()
            ? " (a call that desyncs had been left out, which may be why)"
            : "";
    Halt.Failed failure = (Halt.Failed) first.director().haltOf(chunk);
    first.remark(Rule.SCRIPT_ERROR, failure.message() + where + doubt, failure.stack(), true);
  }

  /** The game is over on every client, so the script fails unless that was its own last deed. */
  private void strand(Match match, Cue cue) {
    cues.remove(cue);
    Chunk chunk = cue.script.chunk();
    String fault = "the game ended on every client before the script did";
    match.clients().forEach(client -> client.director().stop(chunk, fault));
    Halt last =
        cue.leader == null
            ? new Halt.Failed(fault, List.of(new StackEntry(chunk.main(), 0)))
            : cue.leader.director().haltOf(chunk);
    if (last instanceof Halt.Failed failure) {
      match.clients().get(0).remark(Rule.SCRIPT_ERROR, failure.message(), failure.stack(), true);
    }
  }
}
