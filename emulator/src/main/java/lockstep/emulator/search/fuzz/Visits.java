package lockstep.emulator.search.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import lockstep.emulator.core.state.ObjectId;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputKinds;
import lockstep.emulator.game.world.unit.Combat;
import lockstep.emulator.game.world.unit.Item;
import lockstep.emulator.game.world.unit.OrderNames;
import lockstep.emulator.game.world.unit.Unit;
import lockstep.emulator.search.fuzz.DataInputs.Way;
import org.jspecify.annotations.Nullable;

/**
 * The wishes that put a type of unit, an item, a spell or an upgrade through all that play would.
 */
final class Visits {
  /** What an attack sets off often comes by chance, or at every so many blows. */
  private static final int BLOWS = 6;

  private static final int WOUNDS = 4;
  private static final int EFFECT_TURNS = 12;
  private static final int STAY_TURNS = 80;
  private static final int MAX_LEVELS = 4;
  private static final int MAX_VICTIMS = 100;

  private Visits() {}

  /** One is made, or else found. It fights, is wounded, and is left selected. */
  static List<Wish> unit(int type) {
    return List.of(
        Wish.of(
            now -> {
              Unit held = now.newest(unit -> unit.typeId() == type);
              return held == null || (now.isUsers(held) && !held.isHero())
                  ? byUser(now, "train", type)
                  : null;
            }),
        new Wish.Expand(
            now -> {
              Unit unit = now.newest(any -> any.typeId() == type && now.isUsers(any));
              unit = unit != null ? unit : now.unit(any -> any.typeId() == type);
              return unit == null ? List.of() : exercise(unit.id(), now.isUsers(unit));
            }));
  }

  /** What a panel has done to a unit shows as it fights, and the unit may have been replaced. */
  static List<Wish> newestFights() {
    return Collections.nCopies(
        BLOWS, Wish.of(now -> Moves.on(now.newest(now::isUsers), unit -> attack(now, unit))));
  }

  static List<Wish> exercise(ObjectId id, boolean isUsers) {
    List<Wish> wishes = new ArrayList<>();

    wishes.addAll(Collections.nCopies(isUsers ? BLOWS : 2, on(id, Visits::attack)));
    wishes.add(on(id, (now, unit) -> new UnitMoves(now).attackOn(unit)));
    if (isUsers) {
      wishes.add(on(id, (now, unit) -> InputKinds.make("level", unit)));
      wishes.add(on(id, Visits::killOneOfMany));
    }
    // A boss has its phases by the share of its life.
    for (int wound = 0; wound < (isUsers ? 1 : WOUNDS); wound++) {
      wishes.add(on(id, (now, unit) -> new UnitMoves(now).damage(unit, 0.4)));
      wishes.add(new Wish.Wait(isUsers ? 0 : EFFECT_TURNS));
    }
    wishes.add(on(id, (now, unit) -> InputKinds.make("select", now.commanderOf(unit), unit)));
    return wishes;
  }

  /** It is bought or picked up, carried into a fight and used. It stays, for recipes. */
  static List<Wish> item(int type) {
    return List.of(
        Wish.of(now -> new EconomyMoves(now).getting(type)),
        new Wish.Expand(
            now -> {
              Item item = now.item(held -> held.typeId() == type && held.carrier() != null);
              Unit carrier = item == null ? null : item.carrier();
              if (item == null || carrier == null) {
                return List.of();
              }
              List<Wish> wishes =
                  new ArrayList<>(Collections.nCopies(2, on(carrier.id(), Visits::attack)));
              wishes.add(on(carrier.id(), (later, unit) -> new UnitMoves(later).attackOn(unit)));
              wishes.add(Wish.of(InputKinds.make("use", carrier, item), Wish.Timing.PACED));
              return wishes;
            }));
  }

  /** It is cast by a unit that has it, which then fights on. */
  static List<Wish> spell(int ability) {
    return List.of(
        new Wish.Expand(
            now -> {
              DataInputs data = new DataInputs(now);
              Unit caster = data.offerer(Way.CAST, ability);
              caster = caster != null ? caster : data.offerer(Way.LEARN, ability);
              caster = caster != null ? caster : now.unit(now::isUsers);
              if (caster == null) {
                return List.of();
              }
              boolean isSkill = data.offeredBy(Way.LEARN, caster).contains(ability);
              return List.of(
                  on(
                      caster.id(),
                      (later, unit) -> isSkill ? InputKinds.make("learn", unit, ability) : null),
                  on(caster.id(), (later, unit) -> new UnitMoves(later).cast(unit, ability)),
                  new Wish.Wait(2),
                  on(
                      caster.id(),
                      (later, unit) -> later.hasGiven("cast") ? attack(later, unit) : null));
            }));
  }

  /** A hero walks up to one, right-clicks it and stays, as at a door or a terminal. */
  static List<Wish> rightClick(int type) {
    return List.of(
        new Wish.Expand(
            now -> {
              Unit target = now.unit(unit -> unit.typeId() == type);
              Unit walker = now.walker();
              if (target == null || walker == null) {
                return List.of();
              }
              return List.of(
                  Wish.of(UnitMoves.moveNear(walker, target.x(), target.y()), Wish.Timing.PACED),
                  Wish.of(
                      InputKinds.make("order", walker, OrderNames.id("smart"), target),
                      Wish.Timing.PACED),
                  new Wish.Expand(later -> List.of(new Wish.WaitUntil(later.turn() + STAY_TURNS))));
            }));
  }

  static List<Wish> research(int upgrade) {
    return Collections.nCopies(MAX_LEVELS, Wish.of(now -> byUser(now, "research", upgrade)));
  }

  static List<Wish> death(int type) {
    return List.of(
        Wish.of(
            now -> Moves.on(now.unit(unit -> unit.typeId() == type), new UnitMoves(now)::slay)));
  }

  /** All that one owner has dies. What could not be hurt at first often can be afterwards. */
  static List<Wish> defeat(int slot) {
    Wish all =
        new Wish.Expand(
            now -> {
              UnitMoves moves = new UnitMoves(now);
              return now.able().stream()
                  .filter(unit -> unit.owner().slot() == slot && !unit.isInvulnerable())
                  .limit(MAX_VICTIMS)
                  .map(unit -> Wish.of(moves.slay(unit), Wish.Timing.BULK))
                  .toList();
            });
    Wish pause = new Wish.Wait(EFFECT_TURNS);
    return List.of(all, pause, all, pause, all);
  }

  /** A wish about one unit, for as long as that lives. */
  static Wish on(ObjectId id, BiFunction<ArgumentPicker, Unit, @Nullable Input> input) {
    return Wish.of(
        now ->
            now.world().engine().entities().find(id) instanceof Unit unit && unit.isAlive()
                ? input.apply(now, unit)
                : null);
  }

  /** Any user's unit asks. The steps towards it find the one that can. */
  private static @Nullable Input byUser(ArgumentPicker now, String kind, int type) {
    return Moves.on(now.unit(now::isUsers), unit -> InputKinds.make(kind, unit, type));
  }

  private static @Nullable Input attack(ArgumentPicker now, Unit unit) {
    Unit target = Combat.isArmed(unit) ? now.targetOf(unit) : null;
    return target == null ? null : InputKinds.make("attack", unit, target);
  }

  /** The next visit needs a foe too. */
  private static @Nullable Input killOneOfMany(ArgumentPicker now, Unit unit) {
    Unit victim =
        now.unit(other -> now.isFoe(other, unit) && !now.isUsers(other) && !other.isStructure());
    return victim != null
            && now.unit(other -> other != victim && other.typeId() == victim.typeId()) != null
        ? InputKinds.make("kill", victim, unit)
        : null;
  }
}
