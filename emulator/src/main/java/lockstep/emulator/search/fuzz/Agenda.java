package lockstep.emulator.search.fuzz;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import lockstep.emulator.core.state.ObjectId;
import lockstep.emulator.game.input.Input;
import org.jspecify.annotations.Nullable;

/**
 * Wishes that the fuzzer has yet to fulfil, one after the other. It turns them into legal inputs,
 * and paces them.
 */
final class Agenda {
  private static final int MAX_PREPARATIONS = 40;
  private static final int MAX_MADE_ALIKE = 2;

  /** A turn that costs a client so many steps is shared by two inputs. */
  private static final int STEPS_PER_SHARED_TURN = 5000;

  private static final int MAX_INPUTS_PER_TURN = 12;
  private static final int MAX_WAIT_STEPS = 200_000;

  private final Deque<Wish> wishes = new ArrayDeque<>();
  private final Tour.Visit visit = new Tour.Visit();
  private final Load load;

  /** By unit, shared by all agendas. */
  private final Map<Object, Hold> holds;

  private @Nullable Input last;
  private int pacedTurn;
  private int dueTurn;

  /** Those for the wish that is being fulfilled. */
  private final List<Object> preparations = new ArrayList<>();

  /** An agenda waits for a unit, which no other may move up to and including the turn. */
  record Hold(Tour.Visit holder, int turn) {}

  /** An input to give now. */
  record Choice(Input input, boolean watched, boolean prepares) {}

  Agenda(Load load, Map<Object, Hold> holds) {
    this.load = load;
    this.holds = holds;
  }

  Tour.Visit visit() {
    return visit;
  }

  /** The latest input of its plan. */
  @Nullable Input last() {
    return last;
  }

  void begin(List<Wish> plan) {
    last = null;
    addFirst(plan);
  }

  boolean isEmpty() {
    return wishes.isEmpty();
  }

  /** The first turn at which it may have an input. */
  int dueTurn() {
    return dueTurn;
  }

  /** Puts wishes before all others. */
  void addFirst(List<Wish> more) {
    for (int index = more.size() - 1; index >= 0; index--) {
      wishes.addFirst(more.get(index));
    }
  }

  /** Null if it has run out of wishes, or the next one has to wait. */
  @Nullable Choice next(ArgumentPicker picker, int turn, Predicate<Input> isAllowed) {
    while (dueTurn <= turn && !wishes.isEmpty()) {
      Wish wish = wishes.remove();
      if (wish instanceof Wish.Expand expand) {
        addFirst(expand.wishes().apply(picker));
      } else if (wish instanceof Wish.Wait wait) {
        waitUntil(
            turn
                + (int)
                    Math.min(
                        wait.turns(),
                        MAX_WAIT_STEPS / load.betweenInputs() + picker.dice().fraction()));
      } else if (wish instanceof Wish.WaitUntil wait) {
        waitUntil(wait.turn());
      } else if (wish instanceof Wish.Give give) {
        if (give.timing() == Wish.Timing.PACED && pacedTurn > turn) {
          wishes.addFirst(wish);
          waitUntil(pacedTurn);
        } else {
          Choice choice = toward(give, picker, turn, isAllowed);
          if (choice == null || !choice.prepares()) {
            preparations.clear();
          }
          if (choice != null) {
            last = choice.input();
            return choice;
          }
        }
      }
    }
    return null;
  }

  /**
   * Its last input has arrived, perhaps after a lag. The triggers of regions fire just after a
   * move, and may send the unit back.
   */
  void arrived(int turn) {
    if (last != null && last.kind().name().equals("move")) {
      waitUntil(turn + 1);
    }
  }

  private void waitUntil(int turn) {
    dueTurn = turn;
    if (last != null
        && last.arguments().get("unit") instanceof ObjectId unit
        && turn < Integer.MAX_VALUE) {
      holds.merge(unit, new Hold(visit, turn), (held, own) -> held.turn() > turn ? held : own);
    }
  }

  private @Nullable Choice toward(
      Wish.Give give, ArgumentPicker picker, int turn, Predicate<Input> isAllowed) {
    Input wanted = give.input().apply(picker);
    LegalSteps.Step step = wanted == null ? null : new LegalSteps(picker).toward(wanted);
    if (step == null
        || !isAllowed.test(step.wish())
        || (!step.isLast() && (!isAllowed.test(step.input()) || isUndone(step.input())))) {
      return null;
    }

    Hold hold =
        step.input().kind().name().equals("move") ? holds.get(step.input().get("unit")) : null;
    if (hold != null && hold.turn() >= turn && !hold.holder().equals(visit)) {
      wishes.addFirst(give);
      dueTurn = turn + 1;
      return null;
    }
    if (!step.isLast()) {
      wishes.addFirst(Wish.of(step.wish(), give.timing()));
    }
    double sharing = Math.min(MAX_INPUTS_PER_TURN, load.betweenInputs() / STEPS_PER_SHARED_TURN);
    Dice dice = picker.dice();
    pacedTurn = turn + (sharing < 1 ? 1 + dice.below(2) : dice.oneIn(1 + (int) sharing) ? 1 : 0);

    return new Choice(step.input(), give.timing() != Wish.Timing.BULK, !step.isLast());
  }

  /** A way that has to be gone again, or a unit that has to be made again and again, was undone. */
  private boolean isUndone(Input preparation) {
    boolean isMove = preparation.kind().name().equals("move");
    Object what = isMove ? preparation : AvoidedInputs.gist(preparation);
    preparations.add(what);
    int most = isMove ? 1 : DataInputs.makesUnit(preparation) ? MAX_MADE_ALIKE : MAX_PREPARATIONS;
    return preparations.size() > MAX_PREPARATIONS
        || Collections.frequency(preparations, what) > most;
  }
}
