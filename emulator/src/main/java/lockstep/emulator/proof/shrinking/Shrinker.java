package lockstep.emulator.proof.shrinking;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lockstep.emulator.game.engine.LimitReached;
import lockstep.emulator.game.input.InputNote;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.input.TimedInput;
import lockstep.emulator.match.LiveMatch;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.WorkMeter;
import lockstep.lua.host.LimitExceeded;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a shorter match that shows the same thing, within a budget of work.
 *
 * <p>It first tries what the {@link Trail} knows: the input that led to the effect, those that made
 * its objects, and the opening, all close together. Such plays are brief however long the match
 * was. Only then does it leave out inputs blindly, and shorten texts and waits.
 */
public final class Shrinker<T> {
  private static final int MAX_ATTEMPTS = 200;
  private static final int MAX_SHOWINGS = 3;

  /** Planning an attempt costs so much for each input, even if it proves too costly to play. */
  private static final long WORK_PER_INPUT = 30;

  private static final int SECOND_TURNS = 1000 / Lobby.TURN_MILLIS;

  /** With fewer inputs, what no input led to at once may happen somewhat later. */
  private static final int GRACE_TURNS = 10 * SECOND_TURNS;

  /** A countdown between a game's opening and its first wave may take so long. */
  private static final int PATIENCE_TURNS = 90 * SECOND_TURNS;

  /** A match of no more inputs is not worth a look at its trail. */
  private static final int FEW = 3;

  private final WorkMeter meter = new WorkMeter();
  private final Judge<T> judge;
  private boolean isTooCostly;
  private final Beginnings beginnings;
  private long budget;
  private final Set<String> guesses;
  private final Set<List<TimedInput>> tried = new HashSet<>();
  private final Deque<Showing<T>> found = new ArrayDeque<>();

  /**
   * A match that shows the thing.
   *
   * @param work what it costs to play from its start up to the effect
   */
  public record Showing<T>(T shown, Recording recording, Trail trail, long work) {}

  /**
   * Tells whether a match shows the thing. Its own plays of a recording count against the budget.
   */
  public interface Judge<T> {
    /** Whether the match need not go on, though it is in sync. */
    boolean hasSeenEnough(Match match);

    @Nullable Showing<T> judge(Recording recording, Match match, boolean inSync);
  }

  public Shrinker(Showing<T> first, Judge<T> judge, long budget) {
    this.judge = judge;
    this.budget = budget;
    this.beginnings = new Beginnings(first.recording(), meter);
    this.guesses = first.trail().notes().stream().map(InputNote::guess).collect(Collectors.toSet());
    found.push(first);
  }

  /** The best showing, the one before it, and the given one. */
  public List<Showing<T>> shrink() {
    // What comes early, and of no input, mostly needs none.
    boolean mayNeedNone = trail().turn() <= PATIENCE_TURNS && trail().lead().isEmpty();
    if (trail().inputs().size() > FEW && !(mayNeedNone && keeps(List.of()))) {
      followTrail();
    }
    if (!trail().inputs().isEmpty() && (isImmediate() || !keeps(List.of()))) {
      trail().lead().ifPresent(lead -> keeps(trail().withMakers(List.of(lead))));
      removeKinds();
      removeRuns(() -> trail().inputs(), this::keepsLead);
      for (int index = 0; index < Math.min(trail().inputs().size(), 2 * FEW); index++) {
        shortenText(index);
      }
      int gap = SECOND_TURNS / 2;
      while (trail().turn() > Math.max(gap, isHeavy() ? PATIENCE_TURNS / 2 : GRACE_TURNS)
          && !hurries(gap)) {
        gap *= 8;
      }
    }
    return List.copyOf(found);
  }

  private Trail trail() {
    return found.element().trail();
  }

  /** Whether a few seconds of play take much of the budget. */
  private boolean isHeavy() {
    return found.element().work() / (trail().turn() + 1) * GRACE_TURNS > budget / 16;
  }

  private boolean isImmediate() {
    return trail().lead().filter(lead -> lead.turn() == trail().turn()).isPresent();
  }

  /** From the fewest and quickest inputs to more and slower ones, until some do. */
  private void followTrail() {
    Trail trail = trail();
    List<InputNote> lead = trail.lead().stream().toList();
    boolean isNear = lead.stream().anyMatch(note -> trail.turn() - note.turn() <= GRACE_TURNS);
    List<InputNote> likeliest = isNear ? lead : trail.last(1);
    List<InputNote> opening = trail.opening();
    List<InputNote> start = trail.inputs().stream().limit(16).toList();
    int quick = SECOND_TURNS / 2;
    int slow = 5 * SECOND_TURNS;
    List<InputNote> few =
        join(
            isNear ? trail.lastLike(lead.get(0), 4) : join(lead, trail.last(4)),
            isImmediate() ? List.of() : trail.lastWalks());
    List<InputNote> many = join(lead, trail.last(128));
    // A heavy map gets few attempts, and those that keep their times fail least.
    boolean unused =
        (isHeavy()
                && (keeps(trail.withMakers(few))
                    || keeps(trail.withMakers(join(trail.shortOpening(), few)))
                    || keeps(trail.withMakers(join(trail.shortOpening(), many)))))
            || follows(List.of(), likeliest, quick, quick)
            || follows(List.of(), few, PATIENCE_TURNS / 2, quick)
            || follows(trail.shortOpening(), likeliest, quick, quick)
            || follows(opening, few, PATIENCE_TURNS / 2, quick)
            || (lead.isEmpty() && keeps(List.of()))
            || follows(start, many, PATIENCE_TURNS, slow)
            || follows(opening, lead, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  /**
   * Plays an opening at its own pace, and then the wanted inputs with their makers: the first after
   * at most {@code pause} turns, and the others at most {@code gap} apart.
   */
  private boolean follows(List<InputNote> opening, List<InputNote> wanted, int pause, int gap) {
    List<InputNote> kept = trail().withMakers(join(opening, wanted));
    int opened = (int) kept.stream().takeWhile(trail().withMakers(opening)::contains).count();
    return keeps(
        kept,
        index -> index < opened ? Math.max(pause, GRACE_TURNS) : index == opened ? pause : gap,
        PATIENCE_TURNS);
  }

  private static List<InputNote> join(List<InputNote> some, List<InputNote> others) {
    return Stream.concat(some.stream(), others.stream()).toList();
  }

  /** Most of a fuzzed match is noise of a few kinds, such as mouse moves. */
  private void removeKinds() {
    Map<String, Integer> counts = new TreeMap<>();
    trail().inputs().forEach(note -> counts.merge(kindOf(note), 1, Integer::sum));
    counts.entrySet().stream()
        .filter(kind -> kind.getValue() > 2)
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .forEachOrdered(
            kind ->
                keepsLead(
                    trail().inputs().stream().filter(note -> !kindOf(note).equals(kind)).toList()));
  }

  private static String kindOf(InputNote note) {
    return note.input().kind().name();
  }

  /** Tries without ever shorter runs of the items, from their end. */
  private <I> void removeRuns(Supplier<List<I>> items, Predicate<List<I>> keeps) {
    for (int length = Integer.highestOneBit(items.get().size()); length >= 1; length /= 2) {
      for (int end = items.get().size(); end > 0 && !isSpent(); ) {
        List<I> fewer = new ArrayList<>(items.get());
        meter.charge(WORK_PER_INPUT * fewer.size());
        fewer.subList(Math.max(0, end - length), end).clear();
        boolean unused = keeps.test(fewer);
        end = Math.min(end - length, items.get().size());
      }
    }
  }

  private void shortenText(int index) {
    removeRuns(
        () ->
            index < trail().inputs().size()
                ? textOf(trail().inputs().get(index)).codePoints().boxed().toList()
                : List.<Integer>of(),
        letters -> {
          List<InputNote> notes = new ArrayList<>(trail().inputs());
          InputNote note = notes.get(index);
          String text = letters.stream().map(Character::toString).collect(Collectors.joining());
          notes.set(index, note.with(new TimedInput(note.turn(), note.input().with("text", text))));
          return !text.isEmpty() && keeps(notes);
        });
  }

  private static String textOf(InputNote note) {
    return note.input().arguments().get("text") instanceof String text ? text : "";
  }

  private boolean hurries(int gap) {
    return keeps(trail().inputs(), index -> gap, Math.min(trail().turn(), PATIENCE_TURNS));
  }

  /**
   * It plays them only if the input that had the effect at once is among them. An input that made
   * another's object is left out only on its own.
   */
  private boolean keepsLead(List<InputNote> notes) {
    return (!isImmediate() || notes.contains(trail().lead().orElseThrow()))
        && keeps(notes.size() + 1 == trail().inputs().size() ? notes : trail().withMakers(notes));
  }

  private boolean keeps(List<InputNote> notes) {
    return keeps(notes, index -> Integer.MAX_VALUE, 0);
  }

  /** Plays the inputs, each at most {@code gaps} after the last, and keeps a better showing. */
  private boolean keeps(List<InputNote> notes, IntUnaryOperator gaps, int patienceTurns) {
    Showing<T> best = found.element();
    // An assumption has its turn, to which the inputs must keep.
    boolean mayHurry = best.recording().setup().assumptions().isEmpty();
    List<InputNote> planned = new ArrayList<>();
    int lastTurn = 0;
    int savedTurns = 0;
    for (InputNote note : notes) {
      int gap = note.turn() - lastTurn;
      savedTurns += mayHurry ? Math.max(0, gap - gaps.applyAsInt(planned.size())) : 0;
      lastTurn = note.turn();
      planned.add(note.with(new TimedInput(lastTurn - savedTurns, note.input())));
    }

    int grace = lastTurn == best.trail().turn() || isHeavy() ? SECOND_TURNS : GRACE_TURNS;
    Showing<T> shown = play(planned, best.trail().turn() - savedTurns, grace, patienceTurns);
    if (shown == null || Arrays.compare(sizeOf(shown.trail()), sizeOf(best.trail())) >= 0) {
      return false;
    }
    found.push(shown);
    if (found.size() > MAX_SHOWINGS) { // Each holds checkpoints.
      Showing<T> first = found.removeLast();
      found.removeLast();
      found.addLast(first);
    }
    return true;
  }

  private static int[] sizeOf(Trail trail) {
    List<InputNote> inputs = trail.inputs();
    return new int[] {
      inputs.size(), inputs.stream().mapToInt(note -> textOf(note).length()).sum(), trail.turn()
    };
  }

  private boolean isSpent() {
    return isTooCostly || meter.total() >= budget || tried.size() >= MAX_ATTEMPTS;
  }

  /**
   * No play may take more than two thirds of what is left. But what the map's own timers lead to
   * mostly needs no input, so that one play gets a budget of its own.
   */
  private @Nullable Showing<T> play(List<InputNote> notes, int turn, int grace, int patienceTurns) {
    Showing<T> best = found.element();
    boolean keepsPace = turn == best.trail().turn();
    List<TimedInput> inputs = notes.stream().map(InputNote::timed).toList();
    Recording recording = beginnings.nearest(best.recording(), inputs, turn);
    boolean hasOwnBudget = notes.isEmpty() && best.trail().origin() == 0;
    long allowance = hasOwnBudget ? budget * 3 / 2 : (budget - meter.total()) * 2 / 3;

    if (isSpent()
        || (keepsPace && best.work() - recording.sparedWork(inputs, turn) > allowance)
        || (inputs.equals(best.recording().inputsThrough(best.trail().turn()))
            || !tried.add(inputs))) {
      return null;
    }
    // With fewer inputs it should cost no more than the match that it is to replace. With none,
    // foes pile up.
    long start = meter.total();
    long end =
        start
            + (notes.isEmpty()
                ? allowance
                : Math.min(allowance, budget / 32 + best.work() * 5 / 4));
    try {
      LiveMatch live = recording.replay(recording.restraints(), inputs, turn);
      Retelling source =
          new Retelling(
              notes.stream().dropWhile(note -> note.turn() <= live.match().turn()).toList(),
              guesses,
              patienceTurns);
      live.drawFrom(source);
      Predicate<Match> isDone =
          match ->
              judge.hasSeenEnough(match)
                  || source.isPast(turn + grace, match.turn())
                  || meter.total() > end;
      boolean inSync = beginnings.play(live, turn + grace + patienceTurns, isDone);
      // Other blind plays of so long a match would be cut short too.
      isTooCostly |= keepsPace && !notes.isEmpty() && meter.total() > start + allowance;
      budget += hasOwnBudget ? meter.total() - start : 0;
      return judge.judge(live.recording(), live.match(), inSync);
    } catch (LimitReached | LimitExceeded e) {
      return null;
    }
  }
}
