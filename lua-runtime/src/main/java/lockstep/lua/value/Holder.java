package lockstep.lua.value;

import java.util.function.Consumer;
import org.luaj.vm2.LuaValue;

/** A Java object that holds Lua values. The simulated collector sees only what holders list. */
public interface Holder {
  /** Lists the values held directly. The collector goes on into those that are holders too. */
  void listValues(Consumer<LuaValue> sink);
}
