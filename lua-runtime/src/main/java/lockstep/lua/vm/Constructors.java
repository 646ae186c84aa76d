package lockstep.lua.vm;

import java.util.Arrays;
import lockstep.lua.code.Code;
import lockstep.lua.code.Opcode;
import lockstep.lua.value.Table;
import org.luaj.vm2.Upvaldesc;

/** The instructions that make tables and closures. */
final class Constructors {
  private static final int TABLE_BYTES = 104;
  private static final int ITEM_BYTES = 20;

  private Constructors() {}

  static Table table(LuaState state, int packedItems, int packedFields) {
    int items = Opcode.unpackSize(packedItems);
    int fields = Opcode.unpackSize(packedFields);
    state.allocate(TABLE_BYTES + 4L * items + 8L * fields);
    return new Table(items, fields);
  }

  /**
   * Stores {@code count} values that follow a table in the stack, after its first {@code before}.
   */
  static void storeItems(Fiber fiber, int slot, int before, int count) {
    fiber.state.allocate((long) ITEM_BYTES * count);
    Table table = (Table) fiber.stack[slot];
    table.presize(before + count);
    for (int i = 1; i <= count; i++) {
      table.rawset(before + i, fiber.stack[slot + i]);
    }
  }

  /** As in Lua 5.3, a function's latest closure is given again if it has the same upvalues. */
  static Closure closure(Fiber fiber, Closure enclosing, int base, int index) {
    Code code = (Code) enclosing.code.p[index];
    UpValue[] upvalues = new UpValue[code.upvalues.length];
    for (int i = 0; i < upvalues.length; i++) {
      Upvaldesc source = code.upvalues[i];
      upvalues[i] =
          source.instack ? fiber.capture(base + source.idx) : enclosing.upvalues[source.idx];
    }
    Closure latest = enclosing.instance.latest[code.id()];
    if (latest != null && Arrays.equals(latest.upvalues, upvalues)) {
      return latest;
    }
    Closure closure = new Closure(enclosing.instance, code, upvalues);
    enclosing.instance.latest[code.id()] = closure;
    fiber.state.allocate(closure.bytes());
    return closure;
  }
}
