package lockstep.emulator.search.fuzz;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import lockstep.emulator.core.state.Constant;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.world.ui.Controls;
import lockstep.emulator.game.world.ui.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the next stop, and logs what came of each. Those that were never visited come first, and
 * of them those that have just turned up, since they may soon be gone. After that all stops get the
 * same work, and more for each find.
 */
final class Tour {
  private static final int WORK_PER_VISIT = 10_000;

  /** A stop that an earlier match has visited comes so much later. In this one it may do more. */
  private static final int REVISIT_DELAY = 4;

  private static final int PEACEFUL_PERIOD = 16;

  /** A control is always tried while it finds something in so many presses, and else ever less. */
  private static final int PRESSES_PER_FIND = 20;

  private static final double FOLLOW_UP_FLOOR = 0.1;

  /** What has just turned up, or needs the foes that are there now, comes so much sooner. */
  private static final double FLEETING = 0.1;

  private static final int MAX_PRESSES = 12;

  /**
   * What a frame does often depends on the unit that is selected, a key on where the hero stands,
   * and a click on the key before it.
   */
  private static final Map<String, Constant> FOLLOW_UPS =
      Map.of(
          "select",
          Frame.EVENT,
          "move",
          Controls.KEY,
          "key",
          Constant.named("EVENT_PLAYER_MOUSE_DOWN"));

  /** A map may take so long to notice where a unit stands. */
  private static final int NOTICE_TURNS = 24;

  /** Visits must have cost so many times a survey before the next one. */
  private static final int VISITS_PER_SURVEY = 6;

  private final StopLog ofOthers;
  private final Lessons lessons;
  private final int peaceful;
  private final StopLog own = new StopLog();

  /** For each stop, the survey that first listed it. */
  private final Map<Long, Integer> firstListed = new HashMap<>();

  private final Deque<Stop> ahead = new ArrayDeque<>();
  private final Set<Long> underway = new HashSet<>();
  private List<Stop> listed = List.of();
  private int surveys;
  private int surveyTurn;
  private long surveyWork;
  private long workSinceSurvey;
  private Visit current = new Visit();
  private int dryVisits;

  /** What has come so far of the visit to one stop. Several may be under way. */
  static final class Visit {
    private @Nullable Stop stop;
    private @Nullable Stop followUp;
    private long work;
    private boolean gave;
    private boolean found;
  }

  /** A game may need what other matches have tried, so for all but units it has its own log. */
  Tour(StopLog ofOthers, Lessons lessons, Dice dice) {
    this.peaceful = dice.below(PEACEFUL_PERIOD);
    this.ofOthers = ofOthers;
    this.lessons = lessons;
  }

  /** What it has added to the log. */
  StopLog log() {
    return own;
  }

  /** From now on it speaks of this visit. */
  void attend(Visit visit) {
    current = visit;
  }

  long group() {
    return current.stop == null ? Move.NO_GROUP : current.stop.group();
  }

  /** How many stops in a row were known, and led to nothing new. */
  int dryVisits() {
    return dryVisits;
  }

  /** Whether a stop has turned up on the way that has not been visited yet. */
  boolean hasOpenedUp() {
    return listed.stream().anyMatch(stop -> isNew(stop) && hasTurnedUp(stop));
  }

  /** Takes in what came of an input. With {@code changed}, there may be other stops now. */
  void credit(Input input, long inputWork, boolean isFind, boolean changed) {
    current.gave = true;
    current.work += inputWork;
    workSinceSurvey += inputWork;
    current.found |= isFind;
    if (current.followUp != null && input.arguments().containsKey("player")) {
      own.add(current.followUp.key(), new StopLog.Entry(1, 0, isFind ? 1 : 0, 1));
    }
    dryVisits = isFind ? 0 : dryVisits;
    if (changed) {
      ahead.clear();
    }
  }

  /** Ends the visit that is under way, and picks the next stop among those that pass. */
  @Nullable Stop next(ArgumentPicker picker, Predicate<Stop> wanted) {
    Predicate<Stop> passes =
        wanted.and(
            each ->
                (current.stop != null && current.stop.key() == each.key())
                    || !underway.contains(each.key()));
    if (workSinceSurvey >= VISITS_PER_SURVEY * surveyWork
        || ahead.isEmpty()
        || (picker.turn() >= surveyTurn + Game.ROUND_TURNS && ahead.stream().noneMatch(passes))) {
      survey(picker);
    }
    Stop stop = ahead.stream().filter(passes).findFirst().orElse(null);
    ahead.remove(stop);
    visit(stop);
    return stop;
  }

  /** The stop's own wishes, and what follows from where they leave a player. */
  List<Wish> wishesFor(Stop stop, ArgumentPicker picker) {
    List<Wish> wishes = new ArrayList<>(stop.visit().apply(picker));
    wishes.add(new Wish.Expand(this::followUp));
    return wishes;
  }

  private List<Wish> followUp(ArgumentPicker picker) {
    Input last = picker.last();
    Constant event = last == null ? null : FOLLOW_UPS.get(last.kind().name());
    Stop control = event == null ? null : paying(event, picker);
    if (control == null) {
      return List.of();
    }
    boolean selected = picker.hasGiven("select");
    List<Wish> wishes =
        new ArrayList<>(
            List.of(
                new Wish.WaitUntil(
                    picker.turn()
                        + (picker.hasGiven("move") ? picker.dice().below(NOTICE_TURNS) : 0))));
    // A panel has one button to press again and again, or a row to press in its order.
    List<Stop> row =
        selected && picker.dice().oneIn(2)
            ? List.of(control)
            : listed.stream()
                .filter(stop -> stop.group() == control.group())
                .dropWhile(stop -> !stop.equals(control))
                .toList();
    for (int press = 0, presses = picker.hasGiven("key") ? 1 : 1 + picker.dice().below(MAX_PRESSES);
        press < presses;
        press++) {
      wishes.addAll(row.get(press % row.size()).visit().apply(picker));
    }
    wishes.addAll(selected ? Visits.newestFights() : List.of());
    return wishes;
  }

  /** Mostly one of the stops of an event that have most often led to something new. */
  private @Nullable Stop paying(Constant event, ArgumentPicker picker) {
    if (ahead.isEmpty() && listed.stream().anyMatch(stop -> stop.group() == event.value())) {
      survey(picker);
    }
    Stop best = null;
    double most = 0;
    for (Stop stop : listed) {
      StopLog.Entry log =
          stop.group() == event.value()
              ? lessons.stops.get(stop.key()).plus(own.get(stop.key()))
              : null;
      double yield =
          log == null ? 0 : (0.2 + log.finds()) / (1 + log.visits()) * picker.dice().fraction();
      best = yield > most ? stop : best;
      most = Math.max(most, yield);
    }
    current.followUp =
        picker.dice().fraction() < FOLLOW_UP_FLOOR + PRESSES_PER_FIND * most ? best : null;
    return current.followUp;
  }

  /** Another stop of a group, or of any if that has none. */
  @Nullable Stop anyOf(long group, ArgumentPicker picker) {
    survey(picker);
    List<Stop> alike = listed.stream().filter(stop -> stop.group() == group).toList();
    Stop stop =
        picker
            .dice()
            .find(
                alike.isEmpty() ? listed : alike,
                Integer.MAX_VALUE,
                any -> any.kind() != Stop.Kind.RISK);
    visit(stop);
    return stop;
  }

  /** Ends the visit that it attends, and begins one to the stop, if there is one. */
  void visit(@Nullable Stop stop) {
    if (current.stop != null) {
      boolean isFirst = isNew(current.stop);
      dryVisits = current.found || (isFirst && current.gave) ? 0 : dryVisits + (isFirst ? 0 : 1);
      own.add(
          current.stop.key(),
          new StopLog.Entry(
              current.gave ? 1 : 0,
              current.gave ? 0 : 1,
              current.found ? 1 : 0,
              current.work + WORK_PER_VISIT));
      underway.remove(current.stop.key());
    }
    if (stop != null) {
      underway.add(stop.key());
    }
    current.stop = stop;
    current.followUp = null;
    current.work = 0;
    current.gave = false;
    current.found = false;
  }

  /** Whether it was never visited, nor tried in this stretch. */
  boolean isNew(Stop stop) {
    return before(stop).visits() == 0 && own.get(stop.key()).work() == 0;
  }

  /** Lets go of the match's objects. */
  void forgetWorld() {
    visit(null);
    ahead.clear();
    listed = List.of();
  }

  private StopLog.Entry before(Stop stop) {
    return (stop.isUnit() ? lessons.stops : ofOthers).get(stop.key());
  }

  private boolean hasTurnedUp(Stop stop) {
    return firstListed.getOrDefault(stop.key(), 0) > 1;
  }

  private void survey(ArgumentPicker picker) {
    record Ranked(Stop stop, double rank) {}
    long spent = picker.spent();
    surveys++;
    surveyTurn = picker.turn();
    // Units are better visited when the next foes have come, but one may be what brings them.
    listed =
        Catalogue.of(picker).stream()
            .filter(
                stop ->
                    stop.kind() != Stop.Kind.UNIT_AT_PEACE
                        || !lessons.hasFoes
                        || Math.floorMod(stop.key(), PEACEFUL_PERIOD) == peaceful)
            .toList();
    List<Ranked> ranked = new ArrayList<>();
    Map<Long, Integer> sizes = new HashMap<>();
    listed.forEach(stop -> sizes.merge(stop.group(), 1, Integer::sum));
    for (Stop stop : listed) {
      current.found |=
          firstListed.putIfAbsent(stop.key(), surveys) == null && surveys > 1 && isNew(stop);
      ranked.add(
          new Ranked(
              stop, rankOf(stop, sizes.getOrDefault(stop.group(), 1), picker.dice().fraction())));
    }
    ranked.sort(Comparator.comparingDouble(Ranked::rank));
    ahead.clear();
    ranked.forEach(each -> ahead.add(each.stop()));
    surveyWork = picker.spent() - spent;
    workSinceSurvey = 0;
  }

  /**
   * The least comes first. Groups take turns, so that a few buttons do not wait for many regions.
   */
  private double rankOf(Stop stop, int groupSize, double chance) {
    StopLog.Entry log = before(stop).plus(own.get(stop.key()));
    double lateness =
        switch (stop.mention()) {
          case CHANGED_CODE -> 0.05;
          case SCRIPT -> 1;
          case DATA -> 4;
        };
    if (own.get(stop.key()).work() == 0) {
      double staleness =
          isNew(stop)
              ? 1 + log.failures()
              : (double) log.work() / WORK_PER_VISIT * REVISIT_DELAY / (1 + log.finds());
      return -1
          / (1e-3
              + chance
                  * groupSize
                  * lateness
                  * (hasTurnedUp(stop) || stop.kind() == Stop.Kind.UNIT ? FLEETING : 1)
                  * staleness);
    }
    return log.work() * lateness * (0.25 + chance) / (1 + log.finds());
  }
}
