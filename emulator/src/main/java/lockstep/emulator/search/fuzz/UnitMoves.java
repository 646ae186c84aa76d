package lockstep.emulator.search.fuzz;

import static lockstep.emulator.search.fuzz.Moves.on;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import lockstep.emulator.core.state.Constant;
import lockstep.emulator.core.state.Entity;
import lockstep.emulator.game.engine.Registration;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputKinds;
import lockstep.emulator.game.world.player.Player;
import lockstep.emulator.game.world.space.Area;
import lockstep.emulator.game.world.space.Region;
import lockstep.emulator.game.world.unit.Combat;
import lockstep.emulator.game.world.unit.Hero;
import lockstep.emulator.game.world.unit.OrderNames;
import lockstep.emulator.game.world.unit.RangeWatch;
import lockstep.emulator.game.world.unit.RegionWatch;
import lockstep.emulator.game.world.unit.TechTree;
import lockstep.emulator.game.world.unit.Unit;
import lockstep.emulator.game.world.unit.UnitEvent;
import lockstep.emulator.game.world.unit.Widget;
import lockstep.emulator.map.objects.HeroLevels;
import lockstep.emulator.search.fuzz.DataInputs.Way;
import lockstep.emulator.search.fuzz.Vocabulary.Use;
import org.jspecify.annotations.Nullable;

/** Inputs for the events that the engine raises about units. */
final class UnitMoves {
  private static final Set<Constant> OTHER_EVENTS =
      Set.of(Widget.DEATH, RegionWatch.ENTER, RegionWatch.LEAVE, Unit.STATE_LIMIT);

  private static final List<Aim> SPELL_AIMS =
      List.of(Aim.NONE, Aim.POINT, Aim.WIDGET, Aim.WIDGET, Aim.WIDGET);

  static final float NEAR = 800;

  private final ArgumentPicker picker;
  private final Dice dice;
  private final EconomyMoves economy;

  private enum Aim {
    NONE,
    POINT,
    WIDGET
  }

  UnitMoves(ArgumentPicker picker) {
    this.economy = new EconomyMoves(picker);
    this.picker = picker;
    this.dice = picker.dice();
  }

  static boolean canRaise(Constant event) {
    return UnitEvent.of(event) != null || OTHER_EVENTS.contains(event);
  }

  @Nullable Input raising(Registration registration) {
    Entity subject = registration.subject();
    UnitEvent kind = UnitEvent.of(registration.event());
    if (subject instanceof Region region) {
      return crossing(region, registration.event().equals(RegionWatch.ENTER));
    }
    if (subject instanceof Unit centre
        && registration.event().equals(RangeWatch.IN_RANGE)
        && !registration.details().isEmpty()) {
      return move(
          picker.unit(unit -> unit != centre && unit.movement().isFree(), picker::isUsers),
          new float[] {centre.x(), centre.y()});
    }
    if (kind == null) {
      if (!(subject instanceof Widget widget)) {
        return null;
      }
      return registration.event().equals(Widget.DEATH) ? kill(widget) : damage(widget);
    }
    if (kind == UnitEvent.SELECTED || kind == UnitEvent.DESELECTED) {
      return selection(subject, kind == UnitEvent.SELECTED);
    }
    Predicate<Unit> concerned = unit -> unit == subject || unit.owner() == subject;
    if (kind.name().startsWith("HERO_REVIVE")) {
      return on(
          picker.anyUnit(concerned.and(unit -> unit.isHero() && !unit.isAlive())),
          unit -> InputKinds.make("revive", unit, kind == UnitEvent.HERO_REVIVE_CANCEL));
    }
    if (subject instanceof Player owner && !picker.ownsAble(owner)) {
      return null;
    }
    Unit unit = picker.unit(concerned, suited(kind));
    boolean lacksHero = unit != null && kind.name().startsWith("HERO") && !unit.isHero();
    return on(unit, chosen -> lacksHero ? economy.hireHero(chosen) : about(chosen, kind));
  }

  /** Changes what play changes unasked: where units are, what they have and how worn they are. */
  @Nullable Input chore() {
    Unit unit = picker.unit(picker::isUsers);
    return switch (dice.below(9)) {
      case 0 -> InputKinds.make("gather", picker.player(), dice.oneIn(2) ? 1000 : 10_000, 500);
      case 1 -> on(unit, selected -> InputKinds.make("select", selected.owner().slot(), selected));
      case 2, 3 -> on(picker.unit(any -> true), worn -> InputKinds.make("wear", worn));
      case 4 ->
          unit == null || unit.inventory().size() == 0
              ? null
              : economy.item(unit, UnitEvent.PICKUP_ITEM);
      case 5, 6 -> on(picker.anyUnit(any -> any.isHero() && picker.isUsers(any)), this::career);
      case 7 -> on(picker.anyUnit(Unit::isHidden), hidden -> InputKinds.make("unload", hidden));
      default -> move(picker.walker(), picker.point());
    };
  }

  Input cast(Unit caster, int ability) {
    return aimed("cast", caster, ability, dice.any(SPELL_AIMS));
  }

  @Nullable Input attackOn(Unit unit) {
    return on(foe(unit), foe -> InputKinds.make("attack", foe, unit));
  }

  Input slay(Widget target) {
    return InputKinds.make("kill", target, killer(target));
  }

  /** A hero gains levels, and late in a match may fall. */
  private @Nullable Input career(Unit hero) {
    if (picker.isLate() && dice.oneIn(3)) {
      return kill(hero);
    }
    boolean mayRise =
        hero.integer(Hero.LEVEL) < HeroLevels.STOCK_TOP
            || picker.world().objects().heroLevels().isTopKnown();
    return mayRise ? InputKinds.make("level", hero) : null;
  }

  private Predicate<Unit> suited(UnitEvent kind) {
    return switch (kind) {
      case DROP_ITEM, USE_ITEM, PAWN_ITEM, STACK_ITEM, EQUIP_ITEM, UNEQUIP_ITEM ->
          unit -> !unit.inventory().items().isEmpty();
      case PICKUP_ITEM, HERO_LEVEL, HERO_SKILL, HERO_REVIVABLE -> Unit::isHero;
      case UPGRADE_START, UPGRADE_CANCEL, UPGRADE_FINISH ->
          unit ->
              unit.data().gives(TechTree.UPGRADES)
                  ? economy.offers(Way.UPGRADE, unit)
                  : unit.isStructure();
      case TRAIN_START, TRAIN_CANCEL, TRAIN_FINISH -> offering(Way.TRAIN);
      case RESEARCH_START, RESEARCH_CANCEL, RESEARCH_FINISH -> offering(Way.RESEARCH);
      case CONSTRUCT_START, CONSTRUCT_CANCEL, CONSTRUCT_FINISH -> offering(Way.BUILD);
      case SPELL_CHANNEL, SPELL_CAST, SPELL_EFFECT, SPELL_FINISH, SPELL_ENDCAST, SUMMON ->
          offering(Way.CAST);
      case SELL -> offering(Way.HIRE);
      case SELL_ITEM -> offering(Way.BUY);
      default -> unit -> true;
    };
  }

  /**
   * Mostly those that are known to offer something, and now and then any, for what is not known.
   */
  private Predicate<Unit> offering(Way way) {
    return dice.oneIn(4) ? unit -> true : unit -> economy.offers(way, unit);
  }

  private @Nullable Input about(Unit unit, UnitEvent kind) {
    boolean cancelled = kind.name().endsWith("_CANCEL");
    return switch (kind) {
      case ATTACKED -> attackOn(unit);
      case ACQUIRED_TARGET, TARGET_IN_RANGE ->
          on(foe(unit), foe -> InputKinds.make("attack", unit, foe));
      case DAMAGING, DAMAGED -> damage(unit);
      case DEATH, DECAY, HERO_REVIVABLE -> kill(unit);
      case ISSUED_ORDER, ISSUED_POINT_ORDER, ISSUED_TARGET_ORDER -> order(unit, kind);
      case SPELL_CHANNEL, SPELL_CAST, SPELL_EFFECT, SPELL_FINISH, SPELL_ENDCAST ->
          cast(unit, economy.id(Way.CAST, unit, Use.ABILITY));
      case HERO_LEVEL -> InputKinds.make("level", unit);
      case HERO_SKILL -> InputKinds.make("learn", unit, economy.id(Way.LEARN, unit, Use.ABILITY));
      case PICKUP_ITEM, DROP_ITEM, USE_ITEM, PAWN_ITEM -> economy.item(unit, kind);
      case SELL, SELL_ITEM -> economy.sale(unit, kind == UnitEvent.SELL);
      case SUMMON -> economy.summon(unit);
      case TRAIN_START, TRAIN_CANCEL, TRAIN_FINISH -> economy.produce(Way.TRAIN, unit, cancelled);
      case UPGRADE_START, UPGRADE_CANCEL, UPGRADE_FINISH ->
          unit.isHero() ? null : economy.produce(Way.UPGRADE, unit, cancelled);
      case RESEARCH_START, RESEARCH_CANCEL, RESEARCH_FINISH ->
          economy.produce(Way.RESEARCH, unit, cancelled);
      case CONSTRUCT_START, CONSTRUCT_CANCEL, CONSTRUCT_FINISH ->
          economy.produce(Way.BUILD, unit, cancelled);
      default -> new MeetingMoves(picker).about(unit, kind);
    };
  }

  private @Nullable Unit foe(Unit of) {
    return picker.unit(
        unit -> unit != of,
        unit ->
            unit.owner() != of.owner()
                && Combat.isArmed(unit)
                && (dice.oneIn(4) || Combat.mayReach(unit, of)));
  }

  /** Most hits leave the target alive, so that its death is the fuzzer's choice. */
  private @Nullable Input damage(Widget target) {
    Input hit = damage(target, dice.fraction() * 0.6);
    return hit != null && target instanceof Unit && dice.oneIn(2)
        ? InputKinds.make("attack", hit.get("unit"), target)
        : hit;
  }

  /** Takes a share of its life. */
  @Nullable Input damage(Widget target, double share) {
    Unit source =
        picker.unit(
            unit -> unit != target,
            unit -> Combat.isArmed(unit) && (dice.oneIn(2) || picker.isUsers(unit)));
    if (source == null) {
      return null;
    }
    float amount = Math.max(1, (float) Math.floor(target.life() * share));
    return InputKinds.make("damage", source, target, Float.isFinite(amount) ? amount : 1f);
  }

  /**
   * Until late, the heroes and structures that a game may hang on are spared, and users' other
   * units mostly.
   */
  private @Nullable Input kill(Widget target) {
    if (!picker.isLate()
        && target instanceof Unit unit
        && (unit.isStructure() || (picker.isUsers(unit) && (unit.isHero() || !dice.oneIn(4))))) {
      return null;
    }
    return slay(target);
  }

  /** Mostly a user's unit that stands near, since a map may look at who is around. */
  private @Nullable Unit killer(Widget target) {
    Predicate<Unit> able = unit -> unit != target && Combat.isArmed(unit);
    Unit near =
        dice.oneIn(4)
            ? null
            : picker.unit(
                able.and(unit -> unit.isWithin(NEAR, target.x(), target.y())).and(picker::isUsers));
    return near != null ? near : picker.unit(able, picker::isUsers);
  }

  private @Nullable Input selection(@Nullable Entity subject, boolean selects) {
    int slot = subject instanceof Player player ? player.slot() : picker.player();
    Player player = Objects.requireNonNull(picker.world().players().get(slot));
    List<Unit> selected = picker.world().selections().of(player);
    if (!picker.isUser(player)) {
      return null;
    }
    if (!selects && !selected.isEmpty()) {
      return InputKinds.make("deselect", slot, dice.any(selected));
    }
    // Heroes are often picked by clicking the same unit twice.
    Unit again = !selected.isEmpty() && dice.oneIn(3) ? selected.get(0) : null;
    Unit unit = subject instanceof Unit own ? own : again;
    if (unit == null) {
      unit = picker.unit(any -> true, any -> dice.oneIn(2) || any.owner() == player);
    }
    return on(unit, chosen -> InputKinds.make("select", slot, chosen));
  }

  private @Nullable Input order(Unit unit, UnitEvent kind) {
    List<String> usual =
        kind == UnitEvent.ISSUED_ORDER
            ? List.of("stop", "holdposition")
            : List.of("smart", "smart", "attack", "move", "patrol");
    int order =
        dice.oneIn(2) && picker.sought("order", "order") instanceof Integer id
            ? id
            : OrderNames.id(dice.any(usual));
    Aim aim =
        switch (kind) {
          case ISSUED_ORDER -> Aim.NONE;
          case ISSUED_POINT_ORDER -> Aim.POINT;
          default -> Aim.WIDGET;
        };
    return aimed("order", unit, order, aim);
  }

  private @Nullable Widget targetOf(Unit unit) {
    if (dice.oneIn(12)) {
      return dice.find(
          List.copyOf(picker.world().items().all()), 8, item -> item.carrier() == null);
    }
    return dice.oneIn(4) ? picker.unit(other -> other != unit) : picker.targetOf(unit);
  }

  /** Aims at a point where there is no widget to aim at. */
  private Input aimed(String kind, Unit unit, int id, Aim aim) {
    Widget target = aim == Aim.WIDGET ? targetOf(unit) : null;
    if (aim == Aim.NONE || target != null) {
      return InputKinds.make(kind, unit, id, target);
    }
    float[] point = picker.point(Area.around(unit.x(), unit.y(), 600));
    return InputKinds.make(kind, unit, id, null, point[0], point[1]);
  }

  private @Nullable Input crossing(Region region, boolean enters) {
    Predicate<Unit> inside = unit -> region.contains(unit.x(), unit.y());
    Unit leaver = enters ? null : picker.unit(inside.and(unit -> unit.movement().isFree()));
    if (leaver != null) {
      return move(leaver, picker.point(picker.world().bounds().playable()));
    }
    Unit outsider =
        region.areas().isEmpty()
            ? null
            : picker.unit(
                inside.negate().and(unit -> unit.movement().isFree()),
                unit -> dice.oneIn(8) || picker.isUsers(unit));
    // A region that holds every unit is the whole map, and is entered by units that are made.
    return outsider != null
        ? move(outsider, picker.point(dice.any(region.areas())))
        : on(
            enters ? picker.unit(picker::isUsers) : null,
            trainer -> economy.produce(Way.TRAIN, trainer, false));
  }

  /** To whole coordinates, which read better in a replay. */
  static Input moveNear(Unit unit, float x, float y) {
    return InputKinds.make("move", unit, (float) Math.rint(x), (float) Math.rint(y));
  }

  static @Nullable Input move(@Nullable Unit unit, float[] point) {
    return on(unit, mover -> InputKinds.make("move", mover, point[0], point[1]));
  }
}
