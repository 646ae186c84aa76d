package lockstep.lua.compile;

import static lockstep.lua.compile.Variables.GLOBAL;
import static lockstep.lua.compile.Variables.UPVALUE;

import java.util.BitSet;
import java.util.List;
import lockstep.lua.code.Opcode;
import lockstep.lua.syntax.Expression;
import lockstep.lua.syntax.Expression.Index;
import lockstep.lua.syntax.Expression.Name;
import lockstep.lua.syntax.Statement.Assignment;

/** Compiles assignments: first the tables and keys, then the values, then the stores backwards. */
final class Assignments {
  private static final int NO_KEY = -1;

  /** A variable's place, or a table's place and the operand of its key. */
  private record Slot(int place, int key) {}

  private final Assembler code;
  private final Variables variables;
  private final Expressions expressions;

  Assignments(FunctionCompiler function, Expressions expressions) {
    this.code = function.code;
    this.variables = function.variables;
    this.expressions = expressions;
  }

  void compile(Assignment assignment) {
    List<Expression> targets = assignment.targets();
    List<Expression> values = assignment.values();
    int offset = assignment.offset();
    if (targets.size() == 1 && values.size() == 1) {
      assign(slot(targets.get(0)), values.get(0), offset);
      return;
    }
    Slot[] slots = stableSlots(targets, offset);
    int first = code.top();
    int waiting = slots.length;
    if (values.size() == waiting) {
      waiting--;
      for (int i = 0; i < waiting; i++) {
        expressions.push(values.get(i));
      }
      assign(slots[waiting], values.get(waiting), offset);
    } else {
      expressions.pushExactly(values, waiting, offset);
    }
    for (int i = waiting - 1; i >= 0; i--) {
      store(slots[i], first + i, offset);
    }
  }

  private Slot slot(Expression target) {
    if (target instanceof Index index) {
      return new Slot(expressions.left(index), expressions.operand(index.key()));
    }
    var name = (Name) target;
    int place = variables.resolve(name);
    return place == GLOBAL
        ? new Slot(expressions.environment(name), expressions.constant(name.name(), name.offset()))
        : new Slot(place, NO_KEY);
  }

  /** In {@code t[i], i = 1, 2} the key is the old {@code i}, so it needs a copy. */
  private Slot[] stableSlots(List<Expression> targets, int offset) {
    var assigned = new BitSet();
    for (Expression target : targets) {
      if (target instanceof Name name && variables.resolve(name) != GLOBAL) {
        assigned.set(variables.resolve(name));
      }
    }
    var slots = new Slot[targets.size()];
    for (int i = 0; i < slots.length; i++) {
      Slot slot = slot(targets.get(i));
      slots[i] =
          slot.key() == NO_KEY
              ? slot
              : new Slot(
                  stable(slot.place(), assigned, offset), stable(slot.key(), assigned, offset));
    }
    return slots;
  }

  private int stable(int place, BitSet assigned, int offset) {
    if (!assigned.get(place)) {
      return place;
    }
    int copy = code.reserve(offset);
    expressions.read(place, copy, offset);
    return copy;
  }

  private void assign(Slot slot, Expression value, int offset) {
    if (slot.key() != NO_KEY) {
      store(slot, expressions.operand(value), offset);
    } else if (slot.place() >= UPVALUE) {
      store(slot, expressions.register(value), offset);
    } else {
      expressions.into(value, slot.place());
    }
  }

  private void store(Slot slot, int value, int offset) {
    boolean inUpvalue = slot.place() >= UPVALUE;
    int place = slot.place() % UPVALUE;
    if (slot.key() != NO_KEY) {
      code.emit(inUpvalue ? Opcode.SETTABUP : Opcode.SETTABLE, place, slot.key(), value, offset);
    } else if (inUpvalue) {
      code.emit(Opcode.SETUPVAL, value, place, 0, offset);
    } else {
      code.move(place, value, offset);
    }
  }
}
