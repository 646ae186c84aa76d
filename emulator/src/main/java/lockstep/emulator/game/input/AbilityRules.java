package lockstep.emulator.game.input;

import static lockstep.emulator.game.input.Claims.code;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import lockstep.emulator.core.state.Constant;
import lockstep.emulator.core.state.Rawcode;
import lockstep.emulator.game.world.player.Players;
import lockstep.emulator.game.world.player.Techs;
import lockstep.emulator.game.world.unit.AbilityRole;
import lockstep.emulator.game.world.unit.Hero;
import lockstep.emulator.game.world.unit.Item;
import lockstep.emulator.game.world.unit.Spells;
import lockstep.emulator.game.world.unit.Target;
import lockstep.emulator.game.world.unit.Unit;
import lockstep.emulator.game.world.unit.UnitTypes;
import lockstep.emulator.map.objects.HeroLevels;
import lockstep.emulator.map.objects.ObjectData;
import lockstep.emulator.map.objects.ObjectKind;
import lockstep.emulator.map.objects.ObjectType;
import org.jspecify.annotations.Nullable;

/** What the object data allows of spells, skills and levels. */
final class AbilityRules {
  private static final int LEVELS = Rawcode.of("alev");
  private static final int BUFFS = Rawcode.of("abuf");
  private static final int TARGETS = Rawcode.of("atar");
  private static final List<String> FRIENDS = List.of("FRIEND", "ALLIES", "PLAYER");
  private static final List<String> ENEMIES = List.of("ENEMIES", "ENEMY");
  private static final int CHANNEL_TARGET = Rawcode.of("Ncl2");
  private static final int ACTIVELY_USED = Rawcode.of("iusa");

  private static final Constant MANA_REGENERATION = Constant.named("UNIT_RF_MANA_REGENERATION");

  private AbilityRules() {}

  /** The abilities that it is known to have and that may be spells. */
  static List<ObjectType> castable(ObjectData objects, Unit unit) {
    return Spells.repertoire(unit).stream()
        .map(objects::ability)
        .filter(type -> AbilityRole.of(type).canBeCast())
        .toList();
  }

  static void cast(Claims claims, Unit unit, Input input) {
    int id = input.integer("ability");
    ObjectType ability = claims.objects().ability(id);
    int level = Math.max(1, unit.abilities().level(id));
    Item item = unit.abilities().has(id) ? null : unit.inventory().giving(id);
    claims.must(unit.owner().slot() <= Players.NEUTRAL_AGGRESSIVE, () -> "a passive unit casts");
    claims.must(
        AbilityRole.of(ability).canBeCast()
            && (item == null || item.data().flag(ACTIVELY_USED, true)),
        () -> code(id) + " is a spell");
    possession(claims, unit, id);
    claims.must(
        !Spells.isDisabled(unit, id) && unit.owner().is(Techs.AVAILABLE.at(id)),
        () -> code(id) + " is enabled");
    claims.must(!Spells.isCoolingDown(unit, id), () -> code(id) + " has cooled down");
    claims.must(
        !unit.abilities().has(id) || unit.maxMana() >= Spells.manaCost(unit, id),
        () -> code(unit) + " has the mana for " + code(id));
    claims.need(
        !unit.abilities().has(id) || unit.mana() >= Spells.manaCost(unit, id),
        new InputRuling.Lack.Mana(),
        () -> code(unit) + " has the mana for " + code(id));
    Target target = UnitInputs.target(input, claims.world());
    Supplier<String> aim = () -> code(id) + " can be cast " + describe(target);
    claims.must(fitsAim(ability, level, target), aim);
    claims.mustIfKnown(!isAimGuessed(ability, level, target), false, aim);
    if (target.widget() instanceof Item) {
      List<String> allowed = ability.words(TARGETS, level);
      claims.mustIfKnown(allowed != null && allowed.contains("ITEM"), allowed != null, aim);
    } else if (target.widget() instanceof Unit other
        && AbilityRole.of(ability) != AbilityRole.AT_POINT) {
      claims.mustIfKnown(
          fitsSide(ability.words(TARGETS, level), unit, other),
          AbilityRole.of(ability) != AbilityRole.UNKNOWN && !ability.lacksLevel(TARGETS, level),
          aim);
    }
    claims.requirements(unit.owner(), ObjectKind.ABILITY, ability);
  }

  /** A unit that does not regenerate may still get mana from an aura or an item. */
  static void rest(Claims claims, Unit unit) {
    boolean regenerates =
        unit.real(unit.field(MANA_REGENERATION)) > 0
            || (unit.isHero() && claims.objects().constants().number("IntRegenBonus", 1) > 0);
    claims.mustIfKnown(regenerates, false, () -> code(unit) + " regains mana");
  }

  static void learn(Claims claims, Unit unit, int id) {
    Hero hero = unit.hero();
    claims.must(
        hero != null && unit.owner().is(Techs.AVAILABLE.at(id)),
        () -> code(unit) + " can learn " + code(id));
    claims.listed(unit, Unit.SKILLS, "has the skill", id);
    if (hero == null || claims.isRefused()) {
      return;
    }
    levels(claims, id, unit.abilities().level(id) + 1);
    claims.need(
        hero.skillPoints() > 0 && hero.level() >= hero.levelNeededFor(id),
        new InputRuling.Lack.Level(),
        () -> code(unit) + " has the level and a point for " + code(id));
  }

  static void level(Claims claims, Unit unit) {
    Hero hero = unit.hero();
    HeroLevels levels = claims.objects().heroLevels();
    int next = hero == null ? 0 : hero.level() + 1;
    claims.must(hero != null && !hero.isSuspended(), () -> code(unit) + " gains experience");
    claims.mustIfKnown(
        next <= (levels.isTopKnown() ? levels.top() : HeroLevels.STOCK_TOP),
        levels.isTopKnown(),
        () -> "heroes reach level " + next);
  }

  /** A buff can come from anywhere. An ability comes only with a type, an item or a skill. */
  static void gain(Claims claims, Unit unit, int id, int level) {
    ObjectKind kind = claims.objects().kindOf(id);
    if (kind == ObjectKind.BUFF || (kind == null && id >>> 24 == 'B')) {
      claims.mustIfKnown(
          claims.objects().all(ObjectKind.ABILITY).stream()
              .anyMatch(
                  ability ->
                      ability.isInMap()
                          && Objects.requireNonNullElse(ability.ids(BUFFS, 1), List.of())
                              .contains(id)),
          false,
          () -> "any spell gives " + code(unit) + " the buff " + code(id));
      return;
    }
    levels(claims, id, level);
    Supplier<String> claim =
        () -> code(unit) + " has " + code(id) + (level > 1 ? " at level " + level : "");
    if (unit.abilities().level(id) < level && unit.isHero() && unit.data().lists(Unit.SKILLS, id)) {
      claims.need(false, new InputRuling.Lack.Skill(id), claim);
    } else {
      claims.mustIfKnown(
          unit.abilities().level(id) >= level, isKnownAbout(claims, unit, id), claim);
    }
  }

  /** Stock data does not say what its spells summon. */
  static void summon(Claims claims, Unit unit, int typeId) {
    List<ObjectType> spells = castable(claims.objects(), unit);
    claims.mustIfKnown(
        spells.stream().anyMatch(spell -> spell.named().contains(typeId)),
        Spells.isRepertoireKnownAbout(unit, typeId)
            && spells.stream().noneMatch(spell -> maySummon(claims.objects(), spell, typeId)),
        () -> code(unit) + " summons " + code(typeId));
  }

  private static boolean maySummon(ObjectData objects, ObjectType spell, int typeId) {
    AbilityRole role = AbilityRole.of(spell);
    return (role == AbilityRole.SUMMONING || role == AbilityRole.UNKNOWN)
        && !UnitTypes.isHero(typeId)
        && !objects.rulesOut(ObjectKind.ABILITY, spell, typeId)
        && spell.named().stream().noneMatch(id -> objects.kindOf(id) == ObjectKind.UNIT);
  }

  private static void possession(Claims claims, Unit unit, int id) {
    Supplier<String> claim = () -> code(unit) + " has the ability " + code(id);
    boolean has = Spells.repertoire(unit).contains(id);
    if (!has && unit.isHero() && unit.data().lists(Unit.SKILLS, id)) {
      claims.need(false, new InputRuling.Lack.Skill(id), claim);
    } else {
      claims.mustIfKnown(has, isKnownAbout(claims, unit, id), claim);
    }
  }

  private static boolean isKnownAbout(Claims claims, Unit unit, int id) {
    return unit.abilities().wasRemoved(id)
        || (Spells.isRepertoireKnownAbout(unit, id)
            && (!unit.isHero() || unit.data().gives(Unit.SKILLS) || claims.rulesOut(unit, id)));
  }

  private static void levels(Claims claims, int id, int level) {
    ObjectType ability = claims.objects().ability(id);
    claims.mustIfKnown(
        level <= Math.max(1, ability.integer(LEVELS, 1)),
        ability.gives(LEVELS),
        () -> code(id) + " has a level " + level);
  }

  private static String describe(Target target) {
    return target.widget() != null
        ? "at such a target"
        : target.isPoint() ? "at a point" : "with no target";
  }

  /** A script fails on a missing target, and seldom on one too many. */
  private static boolean isAimGuessed(ObjectType ability, int level, Target target) {
    return ability.lacksLevel(CHANNEL_TARGET, level)
        || (ability.isInMap()
            && AbilityRole.of(ability) == AbilityRole.UNKNOWN
            && !(target.widget() instanceof Unit));
  }

  /** A list of targets that names no side allows all. */
  private static boolean fitsSide(@Nullable List<String> allowed, Unit caster, Unit target) {
    boolean friends = allowed != null && !Collections.disjoint(allowed, FRIENDS);
    boolean enemies = allowed != null && !Collections.disjoint(allowed, ENEMIES);
    return friends == enemies
        || target.equals(caster)
        || target.owner().slot() > Players.NEUTRAL_AGGRESSIVE
        || caster.owner().alliances().isAlly(target.owner()) == friends;
  }

  private static boolean fitsAim(ObjectType ability, int level, Target target) {
    boolean atUnit = target.widget() instanceof Unit;
    boolean atNothing = target.widget() == null && !target.isPoint();
    return switch (AbilityRole.of(ability)) {
      case AT_UNIT, CHARM -> atUnit;
      case AT_POINT -> !atNothing;
      case AT_GROUND -> target.isPoint();
      case AT_NOTHING -> atNothing;
      case CHANNEL ->
          switch (ability.integer(CHANNEL_TARGET, level, -1)) {
            case 0 -> atNothing;
            case 1 -> target.widget() != null;
            case 2 -> target.isPoint();
            case 3 -> !atNothing;
            default -> true;
          };
      default -> true;
    };
  }
}
