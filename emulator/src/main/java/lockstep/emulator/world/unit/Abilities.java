package lockstep.emulator.world.unit;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import lockstep.emulator.engine.Scheduler;
import lockstep.emulator.state.Entity;
import lockstep.emulator.state.Field;
import lockstep.lua.value.LuaFloat;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * The abilities of a unit or an item.
 *
 * <p>Which ones its type gives it is not known. It reads as having none of those, but a script that
 * sets the level of one is taken to know better, unless that ability has been removed.
 */
public final class Abilities {
  private static final int UNKNOWN = -1;
  private static final int MAX_LEVEL = 1000;
  private static final Field LEVEL = Field.shared("level of ability", LuaValue.valueOf(UNKNOWN));
  private static final Field READY_AT = Field.shared("end of cooldown", LuaFloat.of(0));

  private final Widget holder;
  private final Set<Integer> cooled = new TreeSet<>();

  /** Those that it has, by rawcode. Each gets its handle when a script first asks for it. */
  private final Map<Integer, @Nullable Ability> known = new TreeMap<>();

  Abilities(Widget holder) {
    this.holder = holder;
  }

  /** Their rawcodes, ascending. */
  public List<Integer> known() {
    return List.copyOf(known.keySet());
  }

  public boolean has(int id) {
    return !known.isEmpty() && known.containsKey(id);
  }

  public int level(int id) {
    return has(id) ? holder.integer(LEVEL.at(id)) : 0;
  }

  public @Nullable Ability get(int id) {
    return has(id) ? known.computeIfAbsent(id, absent -> new Ability(holder, id)) : null;
  }

  /** Says whether it was new. */
  public boolean add(int id) {
    if (id == 0 || has(id) || holder.isFreed()) {
      return false;
    }
    known.put(id, null);
    holder.set(LEVEL.at(id), 1);
    return true;
  }

  /** Says whether it was known to be there. */
  public boolean remove(int id) {
    boolean had = has(id);
    Ability ability = known.remove(id);
    if (id != 0) {
      holder.set(LEVEL.at(id), 0);
    }
    if (ability != null) {
      ability.free();
    }
    setCooldown(id, 0);
    return had;
  }

  /** Gives the new level, which is at least 1 if it has the ability. */
  public int setLevel(int id, int level) {
    presume(id);
    if (has(id)) {
      holder.set(LEVEL.at(id), Math.max(1, Math.min(level, MAX_LEVEL)));
    }
    return level(id);
  }

  public int changeLevel(int id, int change) {
    presume(id);
    return setLevel(id, level(id) + change);
  }

  /** The seconds that are left. */
  public float cooldown(int id) {
    return Math.max(0, holder.real(READY_AT.at(id)) - nowSeconds());
  }

  public void setCooldown(int id, float seconds) {
    if (seconds > 0 ? seconds != cooldown(id) : cooldown(id) > 0) {
      holder.set(READY_AT.at(id), nowSeconds() + (seconds > 0 ? seconds : 0));
    }
    if (seconds > 0) {
      cooled.add(id);
    }
  }

  public void endCooldowns() {
    cooled.forEach(id -> setCooldown(id, 0));
  }

  /** Adds it, unless it has been removed. */
  public void presume(int id) {
    if (holder.integer(LEVEL.at(id)) == UNKNOWN) {
      add(id);
    }
  }

  void freeAll() {
    known.values().stream().filter(Objects::nonNull).forEach(Entity::free);
    known.clear();
  }

  private float nowSeconds() {
    return Scheduler.seconds(holder.engine.scheduler().nowMicros());
  }
}
