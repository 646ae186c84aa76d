package lockstep.emulator.proof.shrinking;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputNote;

/**
 * The inputs of a match up to an effect, and what is known of how they hang together.
 *
 * @param turn the effect's
 * @param origin the number of the input whose callback had the effect; 0 if none did
 */
public record Trail(List<InputNote> notes, int turn, int origin) {
  /** Of more inputs than this, some are likely not needed. */
  private static final int FEW = 12;

  private static final int MAX_OPENING = 8;
  private static final int MAX_WALKS_BACK = 32;

  /** A unit that walks so shortly before it acts has most likely gone there to do that. */
  private static final int WALK_TURNS = 4;

  /** These leave a unit changed for good. */
  private static final Set<String> LASTING =
      Set.of("upgrade", "learn", "gain", "pickup", "buy", "equip", "charm", "rescue");

  /** Of those, the ones that change their target. */
  private static final Set<String> TAKING = Set.of("charm", "rescue");

  private static final Set<String> ANSWERS = Set.of("button", "chat", "click", "frame", "key");

  public Trail {
    notes = notes.stream().takeWhile(note -> note.turn() <= turn).toList();
  }

  /** The input whose callback had the effect. */
  public Optional<InputNote> lead() {
    return notes.stream().filter(note -> note.number() == origin).findFirst();
  }

  /** What the inputs that the effect needs took for granted, oldest first. */
  public List<String> guesses() {
    List<InputNote> needed = inputs().size() <= FEW ? notes : withMakers(lead().stream().toList());
    return needed.stream()
        .map(InputNote::guess)
        .filter(guess -> !guess.isEmpty())
        .distinct()
        .toList();
  }

  /** Those that a shorter match may leave out: all but a scenario's. */
  List<InputNote> inputs() {
    return notes.stream().filter(note -> !note.scripted()).toList();
  }

  List<InputNote> last(int count) {
    List<InputNote> inputs = inputs();
    return inputs.subList(Math.max(0, inputs.size() - count), inputs.size());
  }

  /**
   * The last inputs of whoever gave one, or of its unit, and never the same twice. Other players'
   * are between them.
   */
  List<InputNote> lastLike(InputNote one, int count) {
    Object actor = actorOf(one);
    Set<Input> seen = new HashSet<>();
    Deque<InputNote> found = new ArrayDeque<>();
    for (int index = notes.indexOf(one); index >= 0 && found.size() < count; index--) {
      InputNote note = notes.get(index);
      if (!note.scripted() && actorOf(note).equals(actor) && seen.add(note.input())) {
        found.push(note);
      }
    }
    return List.copyOf(found);
  }

  private static Object actorOf(InputNote note) {
    Map<String, Object> arguments = note.input().arguments();
    return arguments.getOrDefault("player", arguments.getOrDefault("unit", ""));
  }

  /** The last place to which each of the units that walked lately has gone. */
  List<InputNote> lastWalks() {
    Map<Object, InputNote> walks = new LinkedHashMap<>();
    last(MAX_WALKS_BACK).stream()
        .filter(note -> note.input().kind().name().equals("move"))
        .forEach(note -> walks.put(actorOf(note), note));
    return List.copyOf(walks.values());
  }

  /** The first answers to the map's menus, which are what starts a game. */
  List<InputNote> opening() {
    return first(ANSWERS, MAX_OPENING);
  }

  /** Those of the kind that most likely did. */
  List<InputNote> shortOpening() {
    return Stream.of(
            first(Set.of("button"), MAX_OPENING),
            first(Set.of("click", "frame"), MAX_OPENING / 2),
            first(ANSWERS, MAX_OPENING / 2))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<InputNote> first(Set<String> kinds, int count) {
    return inputs().stream()
        .filter(note -> kinds.contains(note.input().kind().name()))
        .limit(count)
        .toList();
  }

  /** These, the inputs that made or shaped their objects, and so on; in their order. */
  List<InputNote> withMakers(List<InputNote> wanted) {
    Set<Integer> numbers = new HashSet<>();
    wanted.forEach(note -> numbers.add(note.number()));
    Set<Object> objects = new HashSet<>();
    Set<Object> selectors = new HashSet<>();
    Map<Object, Integer> walkers = new HashMap<>();
    Deque<InputNote> kept = new ArrayDeque<>();
    for (int index = notes.size() - 1; index >= 0; index--) {
      InputNote note = notes.get(index);
      String kind = note.input().kind().name();
      Object player = note.input().arguments().get("player");
      if (!note.scripted()
          && (numbers.contains(note.number())
              || (LASTING.contains(kind)
                  && objects.contains(note.input().get(TAKING.contains(kind) ? "target" : "unit")))
              || (kind.equals("select") && selectors.remove(player))
              || (kind.equals("move")
                  && walkers.getOrDefault(note.input().get("unit"), Integer.MAX_VALUE) - note.turn()
                      <= WALK_TURNS))) {
        kept.push(note);
        for (InputNote.Named named : note.objects()) {
          objects.add(named.id());
          numbers.add(named.origin());
        }
        // A command or a frame often acts on what its player selected last.
        if (ANSWERS.contains(kind)) {
          selectors.add(player);
        } else if (!kind.equals("move") && note.input().arguments().containsKey("unit")) {
          walkers.put(note.input().get("unit"), note.turn());
        }
      }
    }
    return List.copyOf(kept);
  }
}
