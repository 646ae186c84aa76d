package lockstep.lua.realtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.luaj.vm2.LuaString;

/** Lua's byte strings as Java strings of one char for each byte, which sort as the bytes do. */
final class Bytes {
  private Bytes() {}

  static String of(LuaString text) {
    return new String(text.m_bytes, text.m_offset, text.m_length, ISO_8859_1);
  }

  static LuaString toLua(String bytes) {
    return LuaString.valueUsing(bytes.getBytes(ISO_8859_1));
  }
}
