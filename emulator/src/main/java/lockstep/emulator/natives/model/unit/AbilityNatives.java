package lockstep.emulator.natives.model.unit;

import java.util.List;
import java.util.function.BiFunction;
import lockstep.emulator.natives.Call;
import lockstep.emulator.natives.Models;
import lockstep.emulator.natives.model.common.FieldAccessors;
import lockstep.emulator.state.Field;
import lockstep.emulator.world.unit.Abilities;
import lockstep.emulator.world.unit.Ability;
import lockstep.emulator.world.unit.Item;
import lockstep.emulator.world.unit.ObjectFields;
import lockstep.emulator.world.unit.Unit;
import lockstep.lua.host.Probe;
import org.jspecify.annotations.Nullable;

/** The abilities of units and items: having them, their levels, costs and cooldowns. */
public final class AbilityNatives {
  private static final Field COOLDOWN = ObjectFields.named("ABILITY_RLF_COOLDOWN");
  private static final Field HIDINGS = Field.counter("times that ability is hidden");
  private static final Field DISABLINGS = Field.counter("times that ability is disabled");

  private AbilityNatives() {}

  public static void define(Models models) {
    defineHaving(models);
    defineCost(models, "Cooldown", COOLDOWN);
    defineCost(models, "ManaCost", ObjectFields.named("ABILITY_ILF_MANA_COST"));
    defineCooldowns(models);
  }

  private static void defineHaving(Models models) {
    models.answer(
        Unit.class, "UnitAddAbility", (unit, call) -> unit.abilities().add(call.integer(1)));
    models.answer(
        Unit.class, "UnitRemoveAbility", (unit, call) -> unit.abilities().remove(call.integer(1)));
    models.answer(
        Unit.class, "BlzGetUnitAbility", (unit, call) -> unit.abilities().get(call.integer(1)));
    models.answer(
        Unit.class,
        "BlzGetUnitAbilityByIndex",
        (unit, call) -> byIndex(unit.abilities(), call.integer(1)));
    models.answer(
        Item.class,
        "BlzItemAddAbility",
        (item, call) -> item.carrier() != null && item.abilities().add(call.integer(1)));
    models.answer(
        Item.class,
        "BlzItemRemoveAbility",
        (item, call) -> item.abilities().remove(call.integer(1)));
    models.answer(
        Item.class, "BlzGetItemAbility", (item, call) -> item.abilities().get(call.integer(1)));
    models.answer(
        Item.class,
        "BlzGetItemAbilityByIndex",
        (item, call) -> byIndex(item.abilities(), call.integer(1)));
    models.answer(Ability.class, "BlzGetAbilityId", (ability, call) -> ability.typeId());
    models.answer(Unit.class, "GetUnitAbilityLevel", AbilityNatives::level);
    models.answer(
        Unit.class,
        "SetUnitAbilityLevel",
        (unit, call) -> unit.abilities().setLevel(call.integer(1), call.integer(2)));
    models.answer(
        Unit.class,
        "IncUnitAbilityLevel",
        (unit, call) -> unit.abilities().changeLevel(call.integer(1), 1));
    models.answer(
        Unit.class,
        "DecUnitAbilityLevel",
        (unit, call) -> unit.abilities().changeLevel(call.integer(1), -1));
    models.act(
        Unit.class,
        "BlzUnitHideAbility",
        (unit, call) -> unit.add(HIDINGS.at(call.integer(1)), call.bool(2) ? 1 : -1));
    models.act(
        Unit.class,
        "BlzUnitDisableAbility",
        (unit, call) -> unit.add(DISABLINGS.at(call.integer(1)), call.bool(2) ? 1 : -1));
    Field permanent = FieldAccessors.flag("ability being permanent", false);
    models.answer(
        Unit.class,
        "UnitMakeAbilityPermanent",
        (unit, call) -> {
          unit.set(permanent.at(call.integer(2)), call.bool(1));
          return true;
        });
  }

  /** These name a level field of a unit's ability by the unit and the rawcode. */
  private static void defineCost(Models models, String cost, Field field) {
    models.answer("BlzGetAbility" + cost, call -> field.initial());
    models.answer(
        Unit.class,
        "BlzGetUnitAbility" + cost,
        (unit, call) -> {
          Ability ability = unit.abilities().get(call.integer(1));
          return ability == null ? field.initial() : ability.get(field.at(call.integer(2)));
        });
    models.act(
        Unit.class,
        "BlzSetUnitAbility" + cost,
        (unit, call) -> {
          unit.abilities().presume(call.integer(1));
          Ability ability = unit.abilities().get(call.integer(1));
          if (ability != null) {
            ability.set(field.at(call.integer(2)), call.value(3));
          }
        });
  }

  private static void defineCooldowns(Models models) {
    models.answer(Unit.class, "BlzGetUnitAbilityCooldownRemaining", AbilityNatives::remaining);
    models.answer(
        Unit.class,
        "BlzGetUnitAbilityCooldownPercent",
        (unit, call) -> whole(unit, call) > 0 ? remaining(unit, call) / whole(unit, call) : 0);
    setCooldown(models, "BlzEndUnitAbilityCooldown", (unit, call) -> 0f);
    setCooldown(models, "BlzStartUnitAbilityCooldown", (unit, call) -> call.real(2));
    setCooldown(models, "BlzSetUnitAbilityCooldownRemaining", (unit, call) -> call.real(2));
    setCooldown(
        models,
        "BlzAdjustUnitAbilityCooldownRemaining",
        (unit, call) -> remaining(unit, call) + call.real(2));
    setCooldown(
        models,
        "BlzSetUnitAbilityCooldownPercent",
        (unit, call) -> whole(unit, call) * call.real(2));
    setCooldown(
        models,
        "BlzAdjustUnitAbilityCooldownPercent",
        (unit, call) -> remaining(unit, call) + whole(unit, call) * call.real(2));
    models.act(Unit.class, "UnitResetCooldown", (unit, call) -> unit.abilities().endCooldowns());
  }

  private static void setCooldown(
      Models models, String name, BiFunction<Unit, Call, Float> seconds) {
    models.act(
        Unit.class,
        name,
        (unit, call) -> unit.abilities().setCooldown(call.integer(1), seconds.apply(unit, call)));
  }

  private static float remaining(Unit unit, Call call) {
    return unit.abilities().cooldown(call.integer(1));
  }

  /** The seconds of a whole cooldown at the ability's level. */
  private static float whole(Unit unit, Call call) {
    Ability ability = unit.abilities().get(call.integer(1));
    return ability == null
        ? COOLDOWN.initial().tofloat()
        : ability.real(COOLDOWN.at(unit.abilities().level(ability.typeId()) - 1));
  }

  private static @Nullable Ability byIndex(Abilities abilities, int index) {
    List<Integer> known = abilities.known();
    return index >= 0 && index < known.size() ? abilities.get(known.get(index)) : null;
  }

  private static int level(Unit unit, Call call) {
    int level = unit.abilities().level(call.integer(1));
    Probe probe = call.engine().lua().probe();
    if (probe != null) {
      probe.measured(unit.handle(), call.integer(1), level);
    }
    return level;
  }
}
