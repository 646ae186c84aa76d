package lockstep.emulator.game.world.unit;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import lockstep.emulator.core.api.GameApi;
import lockstep.emulator.core.state.Rawcode;
import lockstep.lua.value.Text;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** The names of the game's orders. The ids are the game's, as w3ts publishes them. */
public final class OrderNames {
  private static final Map<String, Integer> IDS = new HashMap<>();
  private static final Map<Integer, LuaString> NAMES = new HashMap<>();

  /** For common abilities, model-labelled. */
  private static final Map<Integer, String> OF_SPELLS = new HashMap<>();

  static {
    GameApi.rows("spell-orders.tsv").forEach(row -> OF_SPELLS.put(Rawcode.of(row[0]), row[1]));
    for (String[] row : GameApi.rows("orders.tsv")) {
      IDS.put(row[0], Integer.valueOf(row[1]));
      NAMES.put(Integer.valueOf(row[1]), Text.of(row[0]));
    }
  }

  static final int STOP = id("stop");
  static final int HOLD = id("holdposition");
  static final int PATROL = id("patrol");
  static final int ATTACK = id("attack");
  private static final int MOVE = id("move");
  private static final int SMART = id("smart");

  // These two have no name.
  static final int STUNNED = 851_973;
  static final int CANCEL = 851_976;

  private OrderNames() {}

  /**
   * The id of an order, or of the type of unit that is to be trained or built; 0 if there is none.
   */
  public static int id(String name) {
    Integer id = IDS.get(name.toLowerCase(Locale.ROOT));
    return id != null ? id : UnitTypes.id(name);
  }

  /** The order that casts one of the game's abilities; empty if that is not known. */
  static String ofSpell(int ability) {
    return OF_SPELLS.getOrDefault(ability, "");
  }

  /** Whether it sends a unit to its target. */
  static boolean isWalk(int id) {
    return id == MOVE || id == SMART || id == ATTACK || id == PATROL;
  }

  /** Empty if it has none. */
  public static LuaString name(int id) {
    return NAMES.getOrDefault(id, LuaValue.EMPTYSTRING);
  }

  /** As a report should show it. */
  static LuaValue shown(int id) {
    if (id == 0) {
      return LuaValue.NIL;
    }
    return NAMES.containsKey(id) ? name(id) : LuaValue.valueOf(id);
  }
}
