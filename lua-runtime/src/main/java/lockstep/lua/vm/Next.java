package lockstep.lua.vm;

import java.util.function.Function;
import lockstep.lua.value.Cursor;
import lockstep.lua.value.KeyOrder;
import lockstep.lua.value.Table;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** {@code next}. The executor knows it in a {@code for} loop, and then does not call it. */
public final class Next extends VarArgFunction {
  private static final int TRAVERSAL_STEPS = 16;

  private final LuaState state;
  private final Function<Table, KeyOrder> orders;

  public Next(LuaState state) {
    this.state = state;
    this.orders = state.host()::order;
  }

  Cursor begin(Table table) {
    charge(table);
    return table.traverse(orders.apply(table));
  }

  @Override
  public Varargs invoke(Varargs args) {
    if (!(args.arg1() instanceof Table table)) {
      String got = args.narg() == 0 ? "no value" : state.typeName(args.arg1());
      String name = VariableNames.isIterating(state.fiber.frame) ? "for iterator" : "next";
      throw ScriptError.badArgument(1, name, "table expected, got " + got);
    }
    charge(table);
    CallFrame caller = state.fiber.frame;
    int site = caller.closure == null ? 0 : caller.closure.code.base() + caller.pc;
    return table.next(args.arg(2), site, orders);
  }

  /** Pays for the sorting that the table's earlier traversals did. */
  private void charge(Table table) {
    int work = table.takeTraversalWork();
    state.charge(TRAVERSAL_STEPS + (long) work);
    state.allocate(work);
  }
}
