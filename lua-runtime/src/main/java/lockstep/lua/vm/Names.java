package lockstep.lua.vm;

import java.util.HexFormat;
import java.util.Map;
import java.util.WeakHashMap;
import lockstep.lua.value.HostValue;
import lockstep.lua.value.Keys;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** How values are named in errors and by {@code tostring}. */
final class Names {
  private static final LuaString NAME = Text.of("__name");
  private static final long FIRST_ADDRESS = 0x1_0000_0000L;
  private static final int ADDRESS_STEP = 64;

  private final LuaState state;

  /** For a host that gives no addresses. None is given twice, so a dropped entry cannot be seen. */
  private final Map<LuaValue, Long> addresses = new WeakHashMap<>();

  private long nextAddress = FIRST_ADDRESS;

  Names(LuaState state) {
    this.state = state;
  }

  String typeName(LuaValue value) {
    if (value instanceof HostValue host) {
      return host.kind();
    }
    return value instanceof Table && state.metafield(value, NAME) instanceof LuaString name
        ? Text.decode(name)
        : value.typename();
  }

  LuaString tostring(LuaValue value) {
    LuaValue handler = state.metafield(value, LuaValue.TOSTRING);
    if (!handler.isnil()) {
      value = state.apply(handler, value).arg1();
      if (!value.isstring()) {
        throw new ScriptError("'__tostring' must return a string");
      }
    }
    if (value instanceof LuaString text) {
      return text;
    }
    return Text.of(
        Keys.isObject(value) ? typeName(value) + ": " + address(value) : value.tojstring());
  }

  private String address(LuaValue object) {
    long address = state.host().address(object);
    if (address == 0) {
      address = addresses.computeIfAbsent(object, unused -> nextAddress += ADDRESS_STEP);
    }
    return HexFormat.of().withUpperCase().toHexDigits(address);
  }
}
