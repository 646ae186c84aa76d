package lockstep.emulator.natives.model.unit;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import lockstep.emulator.api.Declaration;
import lockstep.emulator.api.GameApi;
import lockstep.emulator.natives.Call;
import lockstep.emulator.natives.Models;
import lockstep.emulator.natives.model.common.FieldAccessors;
import lockstep.emulator.state.Constant;
import lockstep.emulator.state.Entity;
import lockstep.emulator.state.Field;
import lockstep.emulator.world.unit.Hero;
import lockstep.emulator.world.unit.ObjectFields;
import lockstep.emulator.world.unit.Unit;
import lockstep.emulator.world.unit.Widget;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * The {@code Blz…Field} natives, but for those of text. Each takes an object, a field's constant,
 * and then a level or an index where the field has one. A field that has natives of its own is the
 * same state by either way.
 */
public final class FieldNatives {
  private static final float MAX_SPEED = 522;

  /** A field that is another name for something, or that does more than store. */
  private record Alias(Function<Widget, Object> read, BiConsumer<Widget, LuaValue> write) {}

  private static final Map<Constant, Alias> ALIASES = aliases();

  private FieldNatives() {}

  public static void define(Models models) {
    String fields = "(Unit|Item|Ability)(Weapon)?(Boolean|Integer|Real).*Field";
    for (Declaration declaration : GameApi.natives("BlzGet", fields)) {
      models.answer(Entity.class, declaration.name(), FieldNatives::get);
    }
    for (Declaration declaration : GameApi.natives("BlzSet", fields)) {
      models.answer(Entity.class, declaration.name(), FieldNatives::set);
    }
    models.property("BlzGetUnitArmor", "BlzSetUnitArmor", ObjectFields.named("UNIT_RF_DEFENSE"));
    Map.of(
            "BaseDamage",
            "UNIT_WEAPON_IF_ATTACK_DAMAGE_BASE",
            "DiceNumber",
            "UNIT_WEAPON_IF_ATTACK_DAMAGE_NUMBER_OF_DICE",
            "DiceSides",
            "UNIT_WEAPON_IF_ATTACK_DAMAGE_SIDES_PER_DIE",
            "AttackCooldown",
            "UNIT_WEAPON_RF_ATTACK_BASE_COOLDOWN")
        .forEach(
            (trait, name) -> {
              FieldAccessors.getter(models, "BlzGetUnit" + trait, ObjectFields.named(name), 1);
              FieldAccessors.setter(models, "BlzSetUnit" + trait, ObjectFields.named(name), 1, 2);
            });
  }

  /** Sets a field that has no level or index. */
  static void write(Widget widget, Constant constant, LuaValue value) {
    Alias alias = ALIASES.get(constant);
    if (alias != null) {
      alias.write().accept(widget, value);
    } else {
      widget.set(ObjectFields.of(constant), value);
    }
  }

  private static @Nullable Object get(Entity entity, Call call) {
    Constant constant = call.constant(1);
    if (constant == null) {
      return null;
    }
    Alias alias = ALIASES.get(constant);
    return alias != null
        ? alias.read().apply((Widget) entity)
        : entity.get(keyed(constant, call, call.count()));
  }

  private static boolean set(Entity entity, Call call) {
    Constant constant = call.constant(1);
    if (constant == null) {
      return false;
    }
    int last = call.count() - 1;
    if (entity instanceof Widget widget && last == 2) {
      write(widget, constant, call.value(last));
    } else {
      entity.set(keyed(constant, call, last), call.value(last));
    }
    return true;
  }

  private static Field keyed(Constant constant, Call call, int end) {
    Field field = ObjectFields.of(constant);
    for (int index = 2; index < end; index++) {
      field = field.at(call.value(index));
    }
    return field;
  }

  private static Map<Constant, Alias> aliases() {
    Map<Constant, Alias> aliases = new HashMap<>();
    BiConsumer<String, Alias> put = (name, alias) -> aliases.put(Constant.named(name), alias);
    put.accept("UNIT_RF_HP", new Alias(Widget::life, (unit, life) -> unit.setLife(life.tofloat())));
    put.accept(
        "UNIT_RF_MANA",
        new Alias(
            unit -> ((Unit) unit).mana(), (unit, mana) -> ((Unit) unit).setMana(mana.tofloat())));
    put.accept(
        "UNIT_IF_LEVEL",
        new Alias(
            unit -> unit.get(Hero.LEVEL), (unit, level) -> setLevel((Unit) unit, level.toint())));
    Field speed = ObjectFields.named("UNIT_RF_SPEED");
    put.accept(
        "UNIT_RF_SPEED",
        new Alias(
            unit -> unit.get(speed),
            (unit, value) -> unit.set(speed, Math.max(0, Math.min(value.tofloat(), MAX_SPEED)))));
    for (Hero.Attribute attribute : Hero.Attribute.values()) {
      Field field = attribute.field();
      put.accept(
          "UNIT_IF_" + attribute + "_PERMANENT",
          new Alias(unit -> unit.get(field), (unit, value) -> unit.set(field, value)));
      put.accept(
          "UNIT_IF_" + attribute + "_WITH_BONUS",
          new Alias(unit -> unit.get(field), (unit, value) -> {}));
    }
    put.accept(
        "ITEM_IF_HIT_POINTS",
        new Alias(item -> (int) item.life(), (item, life) -> item.setLife(life.tofloat())));
    put.accept(
        "ITEM_IF_MAX_HIT_POINTS",
        new Alias(item -> (int) item.maxLife(), (item, life) -> item.setMaxLife(life.tofloat())));
    return aliases;
  }

  private static void setLevel(Unit unit, int level) {
    Hero hero = unit.hero();
    if (hero == null) {
      unit.set(Hero.LEVEL, level);
    } else if (level < hero.level()) {
      hero.stripLevels(hero.level() - Math.max(1, level));
    } else {
      hero.raiseLevel(level);
    }
  }
}
