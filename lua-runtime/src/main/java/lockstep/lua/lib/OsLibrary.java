package lockstep.lua.lib;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.time.ZoneOffset.UTC;

import java.time.LocalDateTime;
import lockstep.lua.lib.format.DateFields;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Numbers;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The four functions of the game's {@code os} table. The host tells the time; the zone is UTC. */
public final class OsLibrary {
  /** Years beyond this could leave the range of java.time. */
  private static final int MAX_YEAR = 100_000_000;

  private static final int STEPS_PER_FIELD = 100;

  private OsLibrary() {}

  public static void install(LuaState state) {
    Library library = Library.named(state, "os");
    library.define("clock", args -> LuaFloat.of(state.host().clock()));
    library.define("date", OsLibrary::date);
    library.define(
        "difftime", args -> LuaFloat.of((float) ((long) args.integer(1) - args.integer(2))));
    library.define("time", OsLibrary::time);
  }

  private static Varargs date(Arguments args) {
    LuaState state = args.state();
    LuaString given = args.string(1, Text.of("%c"));
    String format = new String(given.m_bytes, given.m_offset, given.m_length, ISO_8859_1);
    int seconds = args.get(2).isnil() ? state.host().time() : args.integer(2);
    LocalDateTime time = LocalDateTime.ofEpochSecond(seconds, 0, UTC);
    int at = format.startsWith("!") ? 1 : 0;
    if (format.substring(at).equals("*t")) {
      var table = new Table();
      writeFields(state, table, time);
      return table;
    }
    var output = new Output(state);
    while (at < format.length()) {
      char next = format.charAt(at++);
      if (next != '%') {
        output.append(next);
        continue;
      }
      state.charge(STEPS_PER_FIELD);
      boolean modified = format.startsWith("E", at) || format.startsWith("O", at);
      String conversion = format.substring(at, Math.min(at + (modified ? 2 : 1), format.length()));
      String field = DateFields.write(conversion, time);
      if (field == null) {
        throw args.bad(1, "invalid conversion specifier '%" + format.substring(at) + "'");
      }
      output.appendAscii(field);
      at += conversion.length();
    }
    return output.finish();
  }

  private static Varargs time(Arguments args) {
    LuaState state = args.state();
    if (args.get(1).isnil()) {
      return LuaValue.valueOf(state.host().time());
    }
    Table table = args.table(1);
    long seconds =
        field(state, table, "sec", 0)
            + 60 * field(state, table, "min", 0)
            + 3600 * field(state, table, "hour", 12);
    long day = field(state, table, "day", null);
    long month = field(state, table, "month", null);
    long year = field(state, table, "year", null);
    if (Math.abs(year) > MAX_YEAR) {
      throw unrepresentable();
    }
    LocalDateTime time =
        LocalDateTime.of((int) year, 1, 1, 0, 0)
            .plusMonths(month - 1)
            .plusDays(day - 1)
            .plusSeconds(seconds);
    writeFields(state, table, time);
    long result = time.toEpochSecond(UTC);
    if (result != (int) result) {
      throw unrepresentable();
    }
    return LuaValue.valueOf((int) result);
  }

  private static ScriptError unrepresentable() {
    return new ScriptError("time result cannot be represented in this installation");
  }

  private static long field(LuaState state, Table table, String name, @Nullable Integer absent) {
    LuaValue value = state.index(table, Text.of(name));
    LuaInteger integer = Numbers.toInteger(value);
    if (integer != null) {
      return integer.v;
    }
    if (!value.isnil()) {
      throw new ScriptError("field '" + name + "' is not an integer");
    }
    if (absent == null) {
      throw new ScriptError("field '" + name + "' missing in date table");
    }
    return absent;
  }

  private static void writeFields(LuaState state, Table table, LocalDateTime time) {
    write(state, table, "sec", time.getSecond());
    write(state, table, "min", time.getMinute());
    write(state, table, "hour", time.getHour());
    write(state, table, "day", time.getDayOfMonth());
    write(state, table, "month", time.getMonthValue());
    write(state, table, "year", time.getYear());
    write(state, table, "wday", time.getDayOfWeek().getValue() % 7 + 1);
    write(state, table, "yday", time.getDayOfYear());
    state.setIndex(table, Text.of("isdst"), LuaValue.FALSE);
  }

  private static void write(LuaState state, Table table, String name, int value) {
    state.setIndex(table, Text.of(name), LuaValue.valueOf(value));
  }
}
