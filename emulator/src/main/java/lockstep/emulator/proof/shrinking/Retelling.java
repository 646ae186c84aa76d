package lockstep.emulator.proof.shrinking;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import lockstep.emulator.core.state.Entities;
import lockstep.emulator.core.state.Entity;
import lockstep.emulator.core.state.ObjectId;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputKinds;
import lockstep.emulator.game.input.InputNote;
import lockstep.emulator.game.input.InputRuling;
import lockstep.emulator.game.input.InputSource;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.input.Look;
import lockstep.emulator.game.world.World;
import lockstep.emulator.game.world.unit.Unit;
import org.jspecify.annotations.Nullable;

/**
 * Gives some of a match's inputs to a match that lacks the others.
 *
 * <p>Objects are numbered by birth, so there they have other numbers, and each is found again by
 * its look. An input waits until it is possible, and holds up those after it, unless it lacks what
 * no wait brings. What it lacks of gold, mana, levels and nearness is supplied. No input rests on a
 * guess that the first match did not make.
 */
final class Retelling implements InputSource {
  private static final int RETRY_TURNS = 20;

  /** After this wait, another of the same player's units may stand in for a target. */
  private static final int STAND_IN_TURNS = 200;

  private static final int MAX_SUPPLIES = 12;

  private final Deque<InputNote> ahead;
  private final Set<String> guesses;
  private final Map<ObjectId, ObjectId> renamed = new HashMap<>();
  private int patienceTurns;
  private int delayTurns;
  private int waitedTurns;
  private int supplies;

  /** It waits for {@code patienceTurns} in all. After that, what is not possible is left out. */
  Retelling(List<InputNote> notes, Set<String> guesses, int patienceTurns) {
    this.ahead = new ArrayDeque<>(notes);
    this.guesses = guesses;
    this.patienceTurns = patienceTurns;
  }

  /** Whether it has given all, and a turn that was planned has come, later by all its waits. */
  boolean isPast(int plannedTurn, int turn) {
    return ahead.isEmpty() && turn >= plannedTurn + delayTurns;
  }

  @Override
  public boolean isTimed() {
    return true;
  }

  @Override
  public int nextTurn(int turn) {
    return ahead.isEmpty()
        ? Integer.MAX_VALUE
        : Math.max(turn, ahead.element().turn() + delayTurns);
  }

  @Override
  public @Nullable Input next(int turn, Lobby lobby) {
    while (nextTurn(turn) == turn) {
      InputNote note = ahead.element();
      Map<ObjectId, ObjectId> found = new HashMap<>();
      Input input = findObjects(note, lobby.world(), found);
      if (input != null && isAllowed(input, lobby)) {
        renamed.putAll(found);
        moveOn();
        return input;
      }
      Input supply = input == null ? null : supplyFor(input, lobby);
      if (supply != null && supplies++ < MAX_SUPPLIES && isAllowed(supply, lobby)) {
        return supply;
      } else if (patienceTurns > 0 && (input == null || input.ruling(lobby).lack() == null)) {
        patienceTurns -= RETRY_TURNS;
        delayTurns += RETRY_TURNS;
        waitedTurns += RETRY_TURNS;
      } else {
        moveOn();
      }
    }
    return null;
  }

  private void moveOn() {
    ahead.remove();
    waitedTurns = 0;
    supplies = 0;
  }

  private boolean isAllowed(Input input, Lobby lobby) {
    return input.obstacle(lobby).isEmpty()
        && input.guess(lobby).map(guesses::contains).orElse(true);
  }

  private @Nullable Input findObjects(InputNote note, World world, Map<ObjectId, ObjectId> found) {
    Input input = note.input();
    for (Map.Entry<String, Object> argument : note.input().arguments().entrySet()) {
      if (argument.getValue() instanceof ObjectId id) {
        Look look = note.lookOf(id).orElseThrow();
        Entity object = find(id, world, look::equals, found);
        if (object == null && argument.getKey().equals("target") && waitedTurns >= STAND_IN_TURNS) {
          object = find(id, world, other -> other.owner() == look.owner() && !other.dead(), found);
        }
        if (object == null) {
          return null;
        }
        found.put(id, object.id());
        input = input.with(argument.getKey(), object.id());
      }
    }
    return input;
  }

  /** What it was before, or else the one with its number, or else the newest that is not taken. */
  private @Nullable Entity find(
      ObjectId id, World world, Predicate<Look> fits, Map<ObjectId, ObjectId> found) {
    Entities entities = world.engine().entities();
    ObjectId known = found.getOrDefault(id, renamed.get(id));
    Entity before = known == null ? null : entities.find(known);
    if (before != null) {
      return before;
    }
    Predicate<Entity> isFree =
        object ->
            fits.test(Look.of(object))
                && !found.containsValue(object.id())
                && !renamed.containsValue(object.id());
    Entity same = entities.find(id);
    return same != null && isFree.test(same)
        ? same
        : entities.all(id.type()).stream()
            .filter(isFree)
            .reduce((older, newer) -> newer)
            .orElse(null);
  }

  private static @Nullable Input supplyFor(Input input, Lobby lobby) {
    InputRuling.Lack lack = input.ruling(lobby).lack();
    Unit unit = lack == null ? null : input.find("unit", Unit.class, lobby.world());
    if (unit == null) {
      return null;
    } else if (lack instanceof InputRuling.Lack.Funds funds) {
      return InputKinds.make(
          "gather", unit.owner().slot(), funds.missing().gold(), funds.missing().lumber());
    } else if (lack instanceof InputRuling.Lack.Place place) {
      return InputKinds.make("move", unit, place.x(), place.y());
    } else if (lack instanceof InputRuling.Lack.Mana) {
      return InputKinds.make("rest", unit);
    }
    return lack instanceof InputRuling.Lack.Level ? InputKinds.make("level", unit) : null;
  }
}
