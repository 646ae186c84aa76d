package lockstep.emulator.search.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lockstep.emulator.core.state.Entities;
import lockstep.emulator.core.state.Fingerprint;
import lockstep.emulator.core.state.ObjectId;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputKinds;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.world.player.Players;
import lockstep.emulator.game.world.unit.Combat;
import lockstep.emulator.game.world.unit.Unit;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game as its players would, in rounds of a few seconds. It answers dialogs, and kills the
 * foes as they come. While nothing comes, it repeats what got the game going before, and then tries
 * what else a player can do.
 */
final class Game {
  static final int ROUND_TURNS = 2500 / Lobby.TURN_MILLIS;

  /** The answers of so many menus in a row are tried in all their combinations. */
  private static final int MAX_COMBINED_ANSWERS = 4;

  private static final int MAX_KILLS = 200;
  private static final int MAX_RAIDERS = 8;
  private static final int MAX_NEW_FOES = 3;
  private static final int MAX_RESTARTERS = 12;
  private static final int MAX_STOPS = 8;

  /** A user keeps so many troops. The rest would have fallen, and each slows the map down. */
  private static final int TROOPS = 24;

  /** After so many rounds of nothing, the game may be waiting for users to fight each other. */
  private static final int LONG_STALL_ROUNDS = 24;

  private final GameMemory memory;
  private final Tour tour;
  private final Lessons lessons;
  private final StopLog answers = new StopLog();
  private final List<Move> recent = new ArrayList<>();
  private final boolean triesStops;
  private final int patience;
  private int lastSeen = Integer.MAX_VALUE;
  private int progressSeen;
  private boolean opens;

  Game(GameMemory memory, Tour tour, Lessons lessons, Activity activity, Dice dice) {
    this.memory = memory;
    this.tour = tour;
    this.lessons = lessons;
    this.triesStops = activity == Activity.OPENING || activity == Activity.GAME;
    this.opens = activity == Activity.OPENING && lessons.openings > 0 && !dice.oneIn(4);
    // A countdown is no stall, so some games only wait.
    this.patience = activity == Activity.OPENING ? dice.any(List.of(0, 0, 4, 16)) : 4;
    this.progressSeen = memory.progress;
  }

  /** The answers that it was offered and that it gave, each by those before it. */
  StopLog answers() {
    return answers;
  }

  boolean hasUntriedAnswer() {
    StopLog all = new StopLog();
    all.addAll(lessons.answers);
    all.addAll(answers);
    return all.hasUnvisited();
  }

  /** Takes note of an input that was given while the game stood still. */
  void note(Move move) {
    if (memory.stalledRounds > 0 && move.input() != null && !DataInputs.makesUnit(move.input())) {
      recent.add(move);
    }
  }

  /** A {@code lean} round only answers, and kills the foes that have come. */
  List<Wish> round(ArgumentPicker picker, boolean lean) {
    tour.visit(null);
    List<Unit> all = picker.world().units().all();
    int newest = all.isEmpty() ? 0 : all.get(all.size() - 1).birth();
    memory.lastPlaced = memory.lastPlaced < 0 ? newest : memory.lastPlaced;
    List<Wish> wishes = new ArrayList<>(answer(picker, Catalogue.answers(picker)));
    if (opens && wishes.isEmpty()) {
      wishes.addAll(chooseMode(picker));
      opens = wishes.isEmpty();
    }
    boolean foesCame = fight(picker, lean, wishes);
    lastSeen = newest;
    if (foesCame && memory.stalledRounds > patience && !recent.isEmpty()) {
      memory.restarters =
          List.copyOf(recent.subList(Math.max(0, recent.size() - MAX_RESTARTERS), recent.size()));
    }
    if (foesCame) {
      recent.clear();
      memory.stalledRounds = 0;
    } else if (memory.progress == progressSeen || memory.stalledRounds > patience) {
      memory.stalledRounds++;
    }
    progressSeen = memory.progress;
    if (triesStops && !lean) {
      wishes.add(Wish.of(now -> new EconomyMoves(now).upkeep(foesCame)));
      unstall(picker.dice(), wishes);
    }
    return wishes;
  }

  /** A mode may be chosen in pop-up menus, or else by a command or a frame. */
  private List<Wish> chooseMode(ArgumentPicker picker) {
    List<Stop> all = Catalogue.of(picker);
    boolean hasMenus = all.stream().anyMatch(stop -> stop.kind() == Stop.Kind.SETTING);
    List<List<Stop>> groups =
        List.copyOf(
            all.stream()
                .filter(stop -> stop.kind() == (hasMenus ? Stop.Kind.SETTING : Stop.Kind.CONTROL))
                .collect(
                    Collectors.groupingBy(Stop::group, LinkedHashMap::new, Collectors.toList()))
                .values());
    int chosen = picker.dice().below(Math.max(1, groups.size()));
    List<Wish> wishes = new ArrayList<>();
    for (int index = 0; index < groups.size(); index++) {
      if (index == chosen || (hasMenus && picker.dice().oneIn(2))) {
        wishes.addAll(answer(picker, groups.get(index)));
      }
    }
    return wishes;
  }

  /** Gives the answer that was given least after the same earlier ones. Mostly all users agree. */
  private List<Wish> answer(ArgumentPicker picker, List<Stop> offered) {
    boolean combines = memory.answerCount < MAX_COMBINED_ANSWERS;
    Stop least = null;
    double leastVisits = Double.MAX_VALUE;
    for (Stop stop : offered) {
      long key = Fingerprint.mix(combines ? memory.answers : 0, stop.key());
      double visits =
          lessons.answers.get(key).plus(answers.get(key)).visits() + picker.dice().fraction();
      if (stop.kind() != Stop.Kind.CONTROL && combines) {
        answers.add(key, StopLog.Entry.NONE);
      }
      least = visits < leastVisits ? stop : least;
      leastVisits = Math.min(leastVisits, visits);
    }
    if (least == null) {
      return List.of();
    }
    memory.answers = Fingerprint.mix(combines ? memory.answers : 0, least.key());
    memory.answerCount++;
    answers.add(memory.answers, StopLog.Entry.VISIT);
    tour.visit(least);
    List<Wish> wishes = new ArrayList<>(least.visit().apply(picker));
    if (!picker.dice().oneIn(least.kind() == Stop.Kind.ANSWER ? 4 : 1)) {
      wishes.add(new Wish.Expand(ArgumentPicker::everyUserFollows));
    }
    return wishes;
  }

  /** One side loses what it has had since the last round. Gives whether any of that had come. */
  private boolean fight(ArgumentPicker picker, boolean lean, List<Wish> wishes) {
    List<Unit> targets = new ArrayList<>(picker.able().stream().filter(targets(picker)).toList());
    boolean foesCame =
        targets.stream()
            .anyMatch(unit -> unit.birth() > memory.lastPlaced && !picker.isUsers(unit));
    boolean raids = !lean && picker.dice().oneIn(foesCame ? 4 : 2);
    if (raids) {
      targets.addAll(camp(picker));
    }
    if (targets.isEmpty()) {
      return false;
    }
    Unit first = picker.dice().any(targets);
    List<Unit> victims = new ArrayList<>();
    int newFoes = 0;
    for (Unit unit : targets) {
      if (!first.owner().alliances().isAlly(unit.owner()) || victims.size() == MAX_KILLS) {
        continue;
      }
      if (picker.isUsers(unit) || memory.fought.contains(unit.typeId())) {
        victims.add(unit);
      } else if (newFoes++ < MAX_NEW_FOES) {
        memory.fought.add(unit.typeId());
        wishes.addAll(Visits.exercise(unit.id(), false));
      }
    }
    kill(picker, victims, first, raids ? MAX_RAIDERS : 0, wishes);
    return foesCame;
  }

  /** What stood on the map from the start falls a few at a time. */
  private List<Unit> camp(ArgumentPicker picker) {
    List<Unit> placed =
        picker.able().stream()
            .filter(
                unit ->
                    unit.birth() <= memory.lastPlaced
                        && !unit.isStructure()
                        && !unit.isInvulnerable()
                        && picker.isFoe(unit))
            .toList();
    return placed.isEmpty()
        ? placed
        : placed.stream().sorted(nearest(picker.dice().any(placed))).limit(MAX_RAIDERS).toList();
  }

  private static Comparator<Unit> nearest(Unit centre) {
    return Comparator.comparingDouble(
        unit -> StrictMath.hypot(unit.x() - centre.x(), unit.y() - centre.y()));
  }

  /** The computer's new units and the users' surplus. Anything else falls only if nothing moves. */
  private Predicate<Unit> targets(ArgumentPicker picker) {
    Dice dice = picker.dice();
    boolean desperate =
        memory.stalledRounds > LONG_STALL_ROUNDS && dice.oneIn(LONG_STALL_ROUNDS / 2);
    int[] troops = new int[Players.NEUTRAL_PASSIVE + 1];
    return unit -> {
      if (unit.birth() > lastSeen
          || unit.isInvulnerable()
          || unit.owner().slot() == Players.NEUTRAL_PASSIVE) {
        return false;
      } else if (unit.isStructure()) {
        return desperate && !picker.isUsers(unit) && dice.oneIn(4);
      } else if (picker.isUsers(unit)) {
        return (desperate && Combat.isArmed(unit))
            || (!unit.isHero() && ++troops[unit.owner().slot()] > TROOPS);
      }
      return unit.birth() > memory.lastPlaced;
    };
  }

  /** So many troops first go to where their victims stand, as ground is won. */
  private void kill(
      ArgumentPicker picker, List<Unit> victims, Unit centre, int raiders, List<Wish> wishes) {
    Predicate<Unit> hostile = unit -> picker.isFoe(centre, unit) && Combat.isArmed(unit);
    List<Unit> killers =
        new ArrayList<>(picker.able().stream().filter(hostile.and(picker::isUsers)).toList());
    if (killers.isEmpty()) {
      Unit any = picker.unit(unit -> unit.owner() != centre.owner(), picker::isUsers);
      killers.add(any);
    }
    Collections.rotate(killers, picker.dice().below(killers.size()));

    victims.sort(nearest(centre));
    for (int index = 0; index < victims.size(); index++) {
      Unit victim = victims.get(index);
      @Nullable Unit killer = killers.get(index % killers.size());
      if (index < raiders
          && killer != null
          && killer.movement().isFree()
          && picker.isUsers(killer)) {
        Input move = UnitMoves.moveNear(killer, victim.x(), victim.y());
        wishes.add(Wish.of(move, Wish.Timing.BULK));
        wishes.add(killIfNear(victim.id(), killer.id()));
      } else {
        wishes.add(Wish.of(InputKinds.make("kill", victim, killer), Wish.Timing.BULK));
      }
    }
    memory.kills += victims.size();
  }

  /** The map may have sent the killer back, as it would a guard. Then the victim lives on. */
  private static Wish killIfNear(ObjectId victim, ObjectId killer) {
    return new Wish.Give(
        now -> {
          Entities entities = now.world().engine().entities();
          return entities.find(victim) instanceof Unit target
                  && entities.find(killer) instanceof Unit unit
                  && unit.isWithin(UnitMoves.NEAR, target.x(), target.y())
              ? InputKinds.make("kill", target, unit)
              : null;
        },
        Wish.Timing.BULK);
  }

  /** The longer nothing happens the more it tries, until it has tried all. */
  private void unstall(Dice dice, List<Wish> wishes) {
    int stalled = memory.stalledRounds - patience;
    if (stalled <= 0) {
      return;
    }
    if (!memory.restarters.isEmpty() && Integer.bitCount(stalled) == 1) {
      memory.restarters.forEach(move -> wishes.add(Wish.of(now -> move.input())));
      return;
    }
    for (int count = Math.min(stalled, MAX_STOPS); count > 0; count--) {
      boolean again = dice.oneIn(MAX_STOPS);
      boolean onlyControls = count > 1 || (stalled < LONG_STALL_ROUNDS && !dice.oneIn(4));
      Predicate<Stop> passes =
          stop ->
              (again || tour.isNew(stop))
                  && (onlyControls
                      ? stop.kind() == Stop.Kind.CONTROL
                      : stop.kind() != Stop.Kind.RISK && stop.kind() != Stop.Kind.SETTING);
      wishes.add(
          new Wish.Expand(
              now -> {
                Stop stop = tour.next(now, passes);
                return stop == null ? List.of() : tour.wishesFor(stop, now);
              }));
    }
  }
}
