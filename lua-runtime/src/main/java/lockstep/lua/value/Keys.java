package lockstep.lua.value;

import org.luaj.vm2.LuaBoolean;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaNil;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** How values behave as table keys. */
@SuppressWarnings("ReferenceEquality")
public final class Keys {
  /** From this length on, LuaJ's cached hash skips bytes, so that similar paths would collide. */
  private static final int SAMPLED_LENGTH = 32;

  private static final int HASHED_END_BYTES = 128;

  private Keys() {}

  /** Whether a value has an identity and an address: a table, function, coroutine or userdata. */
  public static boolean isObject(LuaValue value) {
    return !(value instanceof LuaString
        || value instanceof LuaNumber
        || value instanceof LuaBoolean
        || value instanceof LuaNil);
  }

  /** A float with an integer's value is that integer as a key. */
  static LuaValue normal(LuaValue key) {
    return key instanceof LuaFloat real && real.isint() ? LuaValue.valueOf((int) real.v) : key;
  }

  /** Equality of normal keys. */
  static boolean same(LuaValue a, LuaValue b) {
    if (a == b) {
      return true;
    }
    if (a instanceof LuaString x) {
      return b instanceof LuaString y && x.hashCode() == y.hashCode() && Text.compare(x, y) == 0;
    }
    if (a instanceof LuaInteger x) {
      return b instanceof LuaInteger y && x.v == y.v;
    }
    return a instanceof LuaFloat x && b instanceof LuaFloat y && x.v == y.v;
  }

  /** Its high bits are the good ones. It picks a bucket and never an order. */
  static int hash(LuaValue key) {
    if (key instanceof LuaString text) {
      return hash(text);
    }
    if (key instanceof LuaInteger integer) {
      return spread(integer.v);
    }
    return spread(key instanceof LuaFloat real ? real.hashCode() : System.identityHashCode(key));
  }

  static int hash(LuaString key) {
    return spread(isShort(key) ? key.hashCode() : longHash(key));
  }

  /** Whether LuaJ's cached hash will do. */
  static boolean isShort(LuaString key) {
    return key.m_length < SAMPLED_LENGTH;
  }

  static int spread(int hash) {
    return hash * 0x9E3779B9;
  }

  private static int longHash(LuaString key) {
    int hash = key.hashCode();
    int last = key.m_offset + key.m_length - 1;
    for (int i = Math.min(HASHED_END_BYTES, key.m_length / 2); i >= 0; i--) {
      hash = (hash * 31 + key.m_bytes[key.m_offset + i]) * 31 + key.m_bytes[last - i];
    }
    return hash;
  }
}
