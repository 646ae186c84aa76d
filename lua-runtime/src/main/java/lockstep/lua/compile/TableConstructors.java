package lockstep.lua.compile;

import java.util.List;
import lockstep.lua.code.Opcode;
import lockstep.lua.syntax.Expression;
import lockstep.lua.syntax.Expression.Constructor;
import lockstep.lua.syntax.Expression.Field;
import org.luaj.vm2.Lua;

/** Compiles table constructors. List items gather above the table and are stored in batches. */
final class TableConstructors {
  private final Assembler code;
  private final Expressions expressions;

  TableConstructors(Assembler code, Expressions expressions) {
    this.code = code;
    this.expressions = expressions;
  }

  /** Builds the table in the first free register, and takes that register. */
  int push(Constructor constructor) {
    List<Field> fields = constructor.fields();
    int offset = constructor.offset();
    Field last = fields.isEmpty() ? null : fields.get(fields.size() - 1);
    Expression openEnd =
        last != null && last.key() == null && last.value().isOpenEnded() ? last.value() : null;
    List<Field> counted = openEnd == null ? fields : fields.subList(0, fields.size() - 1);

    int table = create(counted, offset);
    int items = 0;
    for (Field field : counted) {
      Expression key = field.key();
      if (key != null) {
        storeField(table, key, field.value());
      } else {
        expressions.push(field.value());
        if (++items % Opcode.LIST_BATCH == 0) {
          storeItems(table, Opcode.LIST_BATCH, items / Opcode.LIST_BATCH, offset);
        }
      }
    }
    int batch = items / Opcode.LIST_BATCH + 1;
    if (openEnd != null) {
      expressions.spread(openEnd, Expressions.ALL);
      storeItems(table, 0, batch, offset);
    } else if (items % Opcode.LIST_BATCH != 0) {
      storeItems(table, items % Opcode.LIST_BATCH, batch, offset);
    }
    return table;
  }

  private int create(List<Field> fields, int offset) {
    int items = 0;
    for (Field field : fields) {
      items += field.key() == null ? 1 : 0;
    }
    int table = code.reserve(offset);
    int keyed = fields.size() - items;
    code.emit(Opcode.NEWTABLE, table, Opcode.packSize(items), Opcode.packSize(keyed), offset);
    return table;
  }

  private void storeField(int table, Expression key, Expression value) {
    int top = code.top();
    int keyOperand = expressions.operand(key);
    code.emit(Opcode.SETTABLE, table, keyOperand, expressions.operand(value), key.offset());
    code.release(top);
  }

  private void storeItems(int table, int count, int batch, int offset) {
    boolean fits = batch <= Lua.MAXARG_C;
    code.emit(Opcode.SETLIST, table, count, fits ? batch : 0, offset);
    if (!fits) {
      code.emitExtra(batch);
    }
    code.release(table + 1);
  }
}
