package lockstep.emulator.game.world.unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lockstep.emulator.core.state.Constant;
import lockstep.emulator.core.state.Field;
import lockstep.emulator.core.state.Rawcode;
import lockstep.emulator.game.engine.Event;
import lockstep.emulator.game.engine.Response;
import lockstep.emulator.map.objects.ObjectData;
import lockstep.emulator.map.objects.ObjectKind;
import lockstep.emulator.map.objects.ObjectType;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * The casting of abilities. A spell does nothing but raise its events, take its mana and start a
 * cooldown.
 */
public final class Spells {
  private static final List<UnitEvent> STAGES =
      List.of(
          UnitEvent.SPELL_CHANNEL,
          UnitEvent.SPELL_CAST,
          UnitEvent.SPELL_EFFECT,
          UnitEvent.SPELL_FINISH);

  private static final Constant COOLDOWN = Constant.named("ABILITY_RLF_COOLDOWN");
  private static final Constant MANA_COST = Constant.named("ABILITY_ILF_MANA_COST");
  private static final int ORDER = Rawcode.of("aord");
  private static final int CHANNEL_ORDER = Rawcode.of("Ncl6");
  private static final int BOOK_CONTENTS = Rawcode.of("spb1");
  private static final float GUESSED_COOLDOWN_SECONDS =
      ObjectFields.of(COOLDOWN).initial().tofloat();
  private static final Field DISABLINGS = Field.counter("times that ability is disabled");
  private static final Field HIDINGS = Field.counter("times that ability is hidden");

  private Spells() {}

  /** The abilities that a unit is known to have: its own, its spell books' and its items'. */
  public static List<Integer> repertoire(Unit unit) {
    List<Integer> all = new ArrayList<>(unit.abilities().known());
    unit.inventory().items().forEach(item -> all.addAll(item.abilities().known()));
    // A book may hold another.
    for (int index = 0; index < all.size(); index++) {
      int level = Math.max(1, unit.abilities().level(all.get(index)));
      List<Integer> inBook = unit.units.objects().ability(all.get(index)).ids(BOOK_CONTENTS, level);
      if (inBook != null) {
        inBook.stream().filter(id -> !all.contains(id)).forEach(all::add);
      }
    }
    return all;
  }

  /** Whether the data says that it has no other abilities than its {@link #repertoire}. */
  public static boolean isRepertoireKnown(Unit unit) {
    // Nothing rules out a rawcode that no file has.
    return isRepertoireKnownAbout(unit, 0);
  }

  /** Whether the data says that it has this ability only if its {@link #repertoire} does. */
  public static boolean isRepertoireKnownAbout(Unit unit, int abilityId) {
    return unit.abilities().areKnownAbout(abilityId)
        && unit.inventory().items().stream()
            .allMatch(item -> item.abilities().areKnownAbout(abilityId))
        && unit.abilities().withRole(AbilityRole.SPELLBOOK).stream()
            .allMatch(
                book ->
                    book.value(BOOK_CONTENTS, 1) != null
                        || unit.units.objects().rulesOut(ObjectKind.ABILITY, book, abilityId));
  }

  /** These add up. */
  public static void disable(Unit unit, int abilityId, boolean disabled) {
    unit.add(DISABLINGS.at(abilityId), disabled ? 1 : -1);
  }

  public static void hide(Unit unit, int abilityId, boolean hidden) {
    unit.add(HIDINGS.at(abilityId), hidden ? 1 : -1);
  }

  public static boolean isDisabled(Unit unit, int abilityId) {
    return unit.integer(DISABLINGS.at(abilityId)) > 0;
  }

  /** Whether a cooldown still runs whose length was not guessed. */
  public static boolean isCoolingDown(Unit unit, int abilityId) {
    float left = unit.abilities().cooldown(abilityId);
    return left > GUESSED_COOLDOWN_SECONDS
        || (left > 0 && given(unit, abilityId, COOLDOWN) != null);
  }

  /** 0 if it is not known. */
  public static float manaCost(Unit caster, int abilityId) {
    return Objects.requireNonNullElse(given(caster, abilityId, MANA_COST), 0f);
  }

  /** A number of the ability at its level; null if neither the data nor the script gives it. */
  private static @Nullable Float given(Unit caster, int abilityId, Constant field) {
    int index = Math.max(0, caster.abilities().level(abilityId) - 1);
    Ability ability = caster.abilities().handed(abilityId);
    LuaValue set =
        ability == null
            ? LuaValue.NIL
            : ability.get(Field.shared(field.name(), LuaValue.NIL).at(index));
    return set.isnil()
        ? caster.units.objects().ability(abilityId).number(field.value(), index + 1)
        : (Float) set.tofloat();
  }

  /**
   * Casts an ability, which the caster is given if it lacks it. Death or a new order skips to the
   * end of the cast.
   */
  public static void cast(Unit caster, int abilityId, Target target) {
    if (!caster.isAlive() || abilityId == 0) {
      return;
    }
    if (!repertoire(caster).contains(abilityId)) {
      caster.abilities().add(abilityId);
    }
    int orders = caster.orders().issued();
    int order = orderOf(caster, abilityId);
    if (order != 0) {
      caster.orders().announce(order, target);
      if (!caster.isAlive() || caster.orders().issued() != orders) {
        return;
      }
    }
    for (UnitEvent stage : STAGES) {
      if (caster.isAlive() && caster.orders().issued() == orders) {
        if (stage == UnitEvent.SPELL_EFFECT && caster.abilities().cooldown(abilityId) == 0) {
          caster
              .abilities()
              .setCooldown(
                  abilityId,
                  Objects.requireNonNullElse(
                      given(caster, abilityId, COOLDOWN), GUESSED_COOLDOWN_SECONDS));
        }
        float cost = stage == UnitEvent.SPELL_EFFECT ? manaCost(caster, abilityId) : 0;
        // The game has forgotten the target by the time that the spell finishes.
        raise(stage, caster, abilityId, stage == UnitEvent.SPELL_FINISH ? Target.NONE : target);
        if (cost > 0) {
          caster.setMana(caster.mana() - cost);
        }
      }
    }
    raise(UnitEvent.SPELL_ENDCAST, caster, abilityId, Target.NONE);
  }

  /** A unit's own copy of an ability, or that of the item which gives it. */
  public static @Nullable Ability handleOf(Unit unit, int abilityId) {
    Item item = unit.abilities().has(abilityId) ? null : unit.inventory().giving(abilityId);
    return (item == null ? unit.abilities() : item.abilities()).get(abilityId);
  }

  /** The order that casts it, or 0 if that is not known. Only Channel can change its base's. */
  private static int orderOf(Unit caster, int abilityId) {
    ObjectData objects = caster.units.objects();
    ObjectType ability = objects.ability(abilityId);
    Object name =
        AbilityRole.of(ability) == AbilityRole.CHANNEL
            ? ability.value(CHANNEL_ORDER, Math.max(1, caster.abilities().level(abilityId)))
            : objects.ability(ability.baseId()).value(ORDER, 0);
    String known = name instanceof String given ? given : OrderNames.ofSpell(ability.baseId());
    return known.isEmpty() ? 0 : OrderNames.id(known);
  }

  private static void raise(UnitEvent stage, Unit caster, int abilityId, Target target) {
    Event event =
        stage
            .about(caster)
            .with(Response.SPELL_ID, abilityId)
            .with(Response.SPELL, handleOf(caster, abilityId));
    if (target.isPoint() || target.widget() != null) {
      event
          .with(Response.SPELL_TARGET, target.widget())
          .with(Response.SPELL_X, target.x())
          .with(Response.SPELL_Y, target.y());
    }
    stage.raise(event, caster);
  }
}
