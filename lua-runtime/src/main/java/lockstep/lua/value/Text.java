package lockstep.lua.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Lua strings as UTF-8. LuaJ's own conversions break characters outside the BMP. */
public final class Text {
  static {
    Numbers.initialiseLuaj();
  }

  private Text() {}

  public static LuaString of(String text) {
    return LuaString.valueUsing(text.getBytes(UTF_8));
  }

  /** The text of a string or number; for other values, a name without an address. */
  public static String decode(LuaValue value) {
    if (value instanceof LuaString string) {
      return new String(string.m_bytes, string.m_offset, string.m_length, UTF_8);
    }
    return Keys.isObject(value) && !(value instanceof HostValue)
        ? value.typename()
        : value.tojstring();
  }

  /** Orders strings by their unsigned bytes, as the C locale does. */
  public static int compare(LuaString a, LuaString b) {
    return Arrays.compareUnsigned(
        a.m_bytes,
        a.m_offset,
        a.m_offset + a.m_length,
        b.m_bytes,
        b.m_offset,
        b.m_offset + b.m_length);
  }
}
