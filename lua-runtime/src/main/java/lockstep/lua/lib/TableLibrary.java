package lockstep.lua.lib;

import static org.luaj.vm2.LuaValue.INDEX;
import static org.luaj.vm2.LuaValue.LEN;
import static org.luaj.vm2.LuaValue.NEWINDEX;

import lockstep.lua.value.Table;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The {@code table} table. */
public final class TableLibrary {
  private static final LuaString[] READ = {INDEX};
  private static final LuaString[] WRITE = {NEWINDEX};
  private static final LuaString[] READ_ALL = {INDEX, LEN};
  private static final LuaString[] EDIT = {INDEX, NEWINDEX, LEN};
  private static final LuaString COUNT_KEY = LuaValue.valueOf("n");

  private TableLibrary() {}

  public static void install(LuaState state) {
    Library library = Library.named(state, "table");
    library.define("concat", TableLibrary::concat);
    library.define("insert", TableLibrary::insert);
    library.define("move", TableLibrary::move);
    library.define("pack", TableLibrary::pack);
    library.define("remove", TableLibrary::remove);
    library.define("sort", TableLibrary::sort);
    library.define("unpack", TableLibrary::unpack);
  }

  private static Varargs concat(Arguments args) {
    Sequence list = Sequence.of(args, 1, READ_ALL);
    int length = list.length();
    LuaString separator = args.string(2, LuaValue.EMPTYSTRING);
    int first = args.integer(3, 1);
    int last = args.integer(4, length);
    var output = new Output(args.state());
    for (long i = first; i <= last; i++) {
      LuaValue item = list.get((int) i);
      if (!item.isstring()) {
        throw new ScriptError(
            "invalid value (" + item.typename() + ") at index " + i + " in table for 'concat'");
      }
      output.append(item.strvalue());
      if (i < last) {
        output.append(separator);
      }
    }
    return output.finish();
  }

  private static Varargs insert(Arguments args) {
    Sequence list = Sequence.of(args, 1, EDIT);
    int end = list.length() + 1;
    int position = end;
    if (args.count() == 3) {
      position = args.integer(2);
      args.check(position >= 1 && position <= end, 2, "position out of bounds");
    } else if (args.count() != 2) {
      throw new ScriptError("wrong number of arguments to 'insert'");
    }
    for (int i = end; i > position; i--) {
      list.set(i, list.get(i - 1));
    }
    list.set(position, args.get(args.count()));
    return LuaValue.NONE;
  }

  private static Varargs remove(Arguments args) {
    Sequence list = Sequence.of(args, 1, EDIT);
    int length = list.length();
    int position = args.integer(2, length);
    // Lua 5.3 blames the table rather than the position.
    args.check(
        position == length || (position >= 1 && position - 1 <= length),
        1,
        "position out of bounds");
    LuaValue removed = list.get(position);
    for (int i = position; i < length; i++) {
      list.set(i, list.get(i + 1));
    }
    list.set(Math.max(position, length), LuaValue.NIL);
    return removed;
  }

  private static Varargs move(Arguments args) {
    int first = args.integer(2);
    int last = args.integer(3);
    int destination = args.integer(4);
    Sequence from = Sequence.of(args, 1, READ);
    Sequence to = Sequence.of(args, args.get(5).isnil() ? 1 : 5, WRITE);
    long count = (long) last - first + 1;
    args.check(count <= Integer.MAX_VALUE, 3, "too many elements to move");
    args.check(destination + count - 1 <= Integer.MAX_VALUE, 4, "destination wrap around");
    boolean overlaps =
        destination > first && destination <= last && args.state().equal(from.list(), to.list());
    for (int done = 0; done < count; done++) {
      int i = overlaps ? (int) count - 1 - done : done;
      to.set(destination + i, from.get(first + i));
    }
    return to.list();
  }

  private static Varargs pack(Arguments args) {
    Table table = Table.of(args.values());
    table.rawset(COUNT_KEY, LuaValue.valueOf(args.count()));
    args.state().charge(args.count());
    args.state().allocate(table.bytes());
    return table;
  }

  private static Varargs unpack(Arguments args) {
    var list = new Sequence(args.state(), args.get(1));
    int first = args.integer(2, 1);
    int last = args.get(3).isnil() ? list.length() : args.integer(3);
    if (first > last) {
      return LuaValue.NONE;
    }
    LuaValue[] values = args.results((long) last - first + 1, "too many results to unpack");
    for (int i = 0; i < values.length; i++) {
      values[i] = list.get(first + i);
    }
    return LuaValue.varargsOf(values);
  }

  private static Varargs sort(Arguments args) {
    Sequence list = Sequence.of(args, 1, EDIT);
    int length = list.length();
    if (length > 1) {
      args.check(length < Integer.MAX_VALUE, 1, "array too big");
      LuaValue order = args.get(2);
      if (!order.isnil() && !order.isfunction()) {
        throw args.expected(2, "function");
      }
      new Sorter(list, order).sort(1, length, Sorter.MIDDLE);
    }
    return LuaValue.NONE;
  }
}
