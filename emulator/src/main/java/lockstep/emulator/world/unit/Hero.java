package lockstep.emulator.world.unit;

import lockstep.emulator.engine.Response;
import lockstep.emulator.state.Field;
import org.luaj.vm2.LuaValue;

/**
 * A hero's experience, levels, attributes and skills, by the game's default table of experience.
 */
public final class Hero {
  /** The one field behind a unit's level and a hero's. */
  public static final Field LEVEL = ObjectFields.named("UNIT_IF_LEVEL");

  // A map sets its own top level, which is not read. This one's experience still fits an integer.
  private static final int MAX_LEVEL = 5000;
  private static final Field EXPERIENCE = Field.shared("experience", LuaValue.valueOf(0));
  private static final Field SKILL_POINTS = Field.shared("skill points", LuaValue.valueOf(1));
  private static final Field SUSPENDED = Field.shared("experience being suspended", LuaValue.FALSE);

  /** Strength, agility or intelligence. */
  public enum Attribute {
    STRENGTH,
    AGILITY,
    INTELLIGENCE;

    public Field field() {
      return ObjectFields.named("UNIT_IF_" + name());
    }

    Field gain() {
      return ObjectFields.named("UNIT_RF_" + name() + "_PER_LEVEL");
    }
  }

  private final Unit unit;

  Hero(Unit unit) {
    this.unit = unit;
  }

  public Unit unit() {
    return unit;
  }

  public int level() {
    return unit.integer(LEVEL);
  }

  public int experience() {
    return unit.integer(EXPERIENCE);
  }

  public int skillPoints() {
    return unit.integer(SKILL_POINTS);
  }

  public boolean isSuspended() {
    return unit.is(SUSPENDED);
  }

  public void suspend(boolean suspended) {
    unit.set(SUSPENDED, suspended);
  }

  public void addSkillPoints(int points) {
    unit.set(
        SKILL_POINTS,
        (int) Math.max(0, Math.min((long) skillPoints() + points, Integer.MAX_VALUE)));
  }

  /** Only ever raises it. However many levels that gains, there is one event. */
  public void raiseExperience(long asked) {
    int experience = (int) Math.max(0, Math.min(asked, experienceFor(MAX_LEVEL)));
    if (isSuspended() || experience <= experience()) {
      return;
    }
    unit.set(EXPERIENCE, experience);
    int level = level();
    while (level < MAX_LEVEL && experienceFor(level + 1) <= experience) {
      level++;
    }
    if (level > level()) {
      changeLevel(level);
      UnitEvent.HERO_LEVEL.raise(unit);
    }
  }

  /** A loss costs no level. One of more than the hero has takes all of it. */
  public void addExperience(int amount) {
    if (amount >= 0) {
      raiseExperience((long) experience() + amount);
    } else if (!isSuspended()) {
      unit.set(EXPERIENCE, Math.max(0, experience() + amount));
    }
  }

  public void raiseLevel(int level) {
    raiseExperience(experienceFor(Math.max(1, Math.min(level, MAX_LEVEL))));
  }

  public void gainLevel() {
    raiseLevel(level() + 1);
  }

  /** Says whether it had a level to lose. */
  public boolean stripLevels(int count) {
    if (count <= 0 || level() == 1) {
      return false;
    }
    changeLevel(Math.max(1, level() - count));
    unit.set(EXPERIENCE, experienceFor(level()));
    return true;
  }

  /** Spends a skill point on any ability. The event still sees the point. */
  public void learn(int abilityId) {
    if (skillPoints() == 0 || abilityId == 0 || unit.isFreed()) {
      return;
    }
    int level = unit.abilities().add(abilityId) ? 1 : unit.abilities().changeLevel(abilityId, 1);
    UnitEvent.HERO_SKILL.raise(
        UnitEvent.HERO_SKILL
            .about(unit)
            .with(Response.LEARNED_SKILL, abilityId)
            .with(Response.LEARNED_SKILL_LEVEL, level),
        unit);
    addSkillPoints(-1);
  }

  /** Says whether it was dead. */
  public boolean revive(float x, float y) {
    if (!isRevivable()) {
      return false;
    }
    UnitEvent.HERO_REVIVE_START.raise(unit);
    if (isRevivable()) {
      unit.lifetime().cancel();
      unit.storeDead(false);
      unit.storeLife(Math.max(1, unit.maxLife()));
      unit.placeAt(x, y);
      UnitEvent.HERO_REVIVE_FINISH.raise(unit);
    }
    return true;
  }

  private boolean isRevivable() {
    return !unit.isAlive() && !unit.lifetime().isRemoved();
  }

  private void changeLevel(int level) {
    int before = level();
    unit.set(LEVEL, level);
    addSkillPoints(level - before);
    for (Attribute attribute : Attribute.values()) {
      float gain = unit.real(attribute.gain());
      unit.add(attribute.field(), (int) (gain * (level - 1)) - (int) (gain * (before - 1)));
    }
  }

  private static int experienceFor(int level) {
    return 50 * (level * level + level - 2);
  }
}
