package lockstep.lua.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaValue;

/** One function's constants, each once, in the order of first use. */
final class Constants {
  private final List<LuaValue> values = new ArrayList<>();

  /** Strings, nil and booleans: equal ones are the same object. */
  private final IdentityHashMap<LuaValue, Integer> byIdentity = new IdentityHashMap<>(8);

  /** Numbers by kind and bits, since 1 and 1.0, or 0.0 and -0.0, are equal but not alike. */
  private final Map<Long, Integer> byBits = new HashMap<>();

  int indexOf(LuaValue value) {
    if (value instanceof LuaInteger) {
      return indexOf(byBits, (long) value.toint(), value);
    }
    if (value instanceof LuaNumber) {
      return indexOf(byBits, (1L << 40) + Float.floatToRawIntBits(value.tofloat()), value);
    }
    return indexOf(byIdentity, value, value);
  }

  private <K> int indexOf(Map<K, Integer> indexes, K key, LuaValue value) {
    Integer index = indexes.get(key);
    if (index == null) {
      index = values.size();
      indexes.put(key, index);
      values.add(value);
    }
    return index;
  }

  LuaValue[] toArray() {
    return values.toArray(new LuaValue[0]);
  }
}
