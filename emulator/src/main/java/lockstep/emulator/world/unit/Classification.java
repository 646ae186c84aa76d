package lockstep.emulator.world.unit;

import java.util.Map;
import lockstep.emulator.state.Constant;
import lockstep.emulator.state.Field;

/** The {@code UNIT_TYPE_} questions, answered from a unit's fields. */
public final class Classification {
  static final Field STRUCTURE = ObjectFields.named("UNIT_BF_IS_A_BUILDING");
  static final Constant SUMMONED = Constant.named("UNIT_TYPE_SUMMONED");
  private static final Field BITS = ObjectFields.named("UNIT_IF_UNIT_CLASSIFICATION");
  private static final Field MOVE_TYPE = ObjectFields.named("UNIT_IF_MOVE_TYPE");
  private static final int FLYING = Constant.named("MOVE_TYPE_FLY").value();

  /** The types that scripts can add and remove, and the bit of each. */
  private static final Map<String, Integer> CHANGEABLE =
      Map.of(
          "UNIT_TYPE_GIANT",
          1,
          "UNIT_TYPE_UNDEAD",
          2,
          "UNIT_TYPE_SUMMONED",
          4,
          "UNIT_TYPE_MECHANICAL",
          8,
          "UNIT_TYPE_PEON",
          16,
          "UNIT_TYPE_SAPPER",
          32,
          "UNIT_TYPE_TOWNHALL",
          64,
          "UNIT_TYPE_ANCIENT",
          128,
          "UNIT_TYPE_TAUREN",
          2048);

  private Classification() {}

  public static boolean is(Unit unit, Constant type) {
    return switch (type.name()) {
      case "UNIT_TYPE_HERO" -> unit.isHero();
      case "UNIT_TYPE_DEAD" -> !unit.isAlive();
      case "UNIT_TYPE_STRUCTURE" -> unit.isStructure();
      case "UNIT_TYPE_FLYING" -> unit.integer(MOVE_TYPE) == FLYING;
      case "UNIT_TYPE_GROUND" -> unit.integer(MOVE_TYPE) != FLYING && !unit.isStructure();
      case "UNIT_TYPE_ATTACKS_GROUND", "UNIT_TYPE_MELEE_ATTACKER" -> !unit.isStructure();
      default -> (unit.integer(BITS) & bit(type)) != 0;
    };
  }

  public static boolean isOfType(int typeId, Constant type) {
    return switch (type.name()) {
      case "UNIT_TYPE_HERO" -> UnitTypes.isHero(typeId);
      case "UNIT_TYPE_STRUCTURE" -> UnitTypes.isStructure(typeId);
      case "UNIT_TYPE_ATTACKS_GROUND", "UNIT_TYPE_MELEE_ATTACKER" ->
          typeId != 0 && !UnitTypes.isStructure(typeId);
      default -> (bitsOf(typeId) & bit(type)) != 0;
    };
  }

  /** Says whether it is a type that can be changed. */
  public static boolean change(Unit unit, Constant type, boolean present) {
    unit.set(BITS, present ? unit.integer(BITS) | bit(type) : unit.integer(BITS) & ~bit(type));
    return bit(type) != 0;
  }

  public static boolean isTownHall(Unit unit) {
    return is(unit, Constant.named("UNIT_TYPE_TOWNHALL"));
  }

  static void initialise(Unit unit) {
    if (UnitTypes.isStructure(unit.typeId())) {
      unit.set(STRUCTURE, true);
    }
    if (bitsOf(unit.typeId()) != 0) {
      unit.set(BITS, bitsOf(unit.typeId()));
    }
  }

  private static int bitsOf(int typeId) {
    if (UnitTypes.isTownHall(typeId)) {
      return bit(Constant.named("UNIT_TYPE_TOWNHALL"));
    }
    return UnitTypes.isWorker(typeId) ? bit(Constant.named("UNIT_TYPE_PEON")) : 0;
  }

  private static int bit(Constant type) {
    return CHANGEABLE.getOrDefault(type.name(), 0);
  }
}
