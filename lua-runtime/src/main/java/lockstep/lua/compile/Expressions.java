package lockstep.lua.compile;

import static lockstep.lua.compile.Variables.GLOBAL;
import static lockstep.lua.compile.Variables.UPVALUE;

import java.util.ArrayList;
import java.util.List;
import lockstep.lua.code.Opcode;
import lockstep.lua.syntax.Expression;
import lockstep.lua.syntax.Expression.Binary;
import lockstep.lua.syntax.Expression.Call;
import lockstep.lua.syntax.Expression.Constructor;
import lockstep.lua.syntax.Expression.Function;
import lockstep.lua.syntax.Expression.Index;
import lockstep.lua.syntax.Expression.Link;
import lockstep.lua.syntax.Expression.Literal;
import lockstep.lua.syntax.Expression.Name;
import lockstep.lua.syntax.Expression.Run;
import lockstep.lua.syntax.Expression.Unary;
import lockstep.lua.syntax.Operator;
import lockstep.lua.syntax.Paths;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaValue;

/**
 * Compiles expressions top-down: the caller says in which form it wants the value.
 *
 * <p>A target register is written only once the value is final, so it may be a local that the
 * expression reads. It may also be the first free register, and then doubles as scratch space.
 */
final class Expressions {
  /** A count of values that is known only at run time. */
  static final int ALL = -1;

  private final FunctionCompiler function;
  private final Assembler code;
  private final Variables variables;
  private final Conditions conditions;
  private final TableConstructors constructors;

  /** The links that wait for their left side, innermost last. */
  private final List<Link> waitingLinks = new ArrayList<>();

  Expressions(FunctionCompiler function) {
    this.function = function;
    this.code = function.code;
    this.variables = function.variables;
    this.conditions = new Conditions(function, this);
    this.constructors = new TableConstructors(code, this);
  }

  /** Puts one value in {@code target}, and takes no register. */
  void into(Expression expression, int target) {
    int top = code.top();
    Expression bare = expression.withoutParentheses();
    if (bare instanceof Name name) {
      variable(name, target);
    } else if (bare instanceof Link link) {
      finish(link, left(link), top, target);
    } else if (bare instanceof Literal literal) {
      load(literal.value(), target, literal.offset());
    } else if (bare instanceof Run run) {
      run(run, target);
    } else if (bare instanceof Function inner) {
      function.closure(inner, target);
    } else if (bare instanceof Constructor table) {
      code.move(target, constructors.push(table), table.offset());
    } else if (bare instanceof Unary unary) {
      unary(unary, target);
    } else {
      vararg(target, 1, bare.offset());
    }
    code.release(top);
  }

  /** Puts one value in the first free register, and takes that register. */
  int push(Expression expression) {
    into(expression, code.top());
    return code.reserve(expression.offset());
  }

  /** A register that holds the value: a local's own, or one that is newly taken. */
  int register(Expression expression) {
    int place = placeOf(expression);
    return place != GLOBAL && place < UPVALUE ? place : push(expression);
  }

  /** The value as an RK operand. */
  int operand(Expression expression) {
    return expression instanceof Literal literal
        ? constant(literal.value(), literal.offset())
        : register(expression);
  }

  /** A constant as an RK operand, which is a register once the function has too many. */
  int constant(LuaValue value, int offset) {
    int index = function.constants.indexOf(value);
    if (index <= Lua.MAXINDEXRK) {
      return Lua.RKASK(index);
    }
    int register = code.reserve(offset);
    load(value, register, offset);
    return register;
  }

  /** Pushes every value of a list, and returns their number or {@link #ALL}. */
  int pushAll(List<Expression> values) {
    for (int i = 0; i < values.size(); i++) {
      if (i == values.size() - 1 && values.get(i).isOpenEnded()) {
        spread(values.get(i), ALL);
        return ALL;
      }
      push(values.get(i));
    }
    return values.size();
  }

  /** Evaluates a whole list, and pushes it cut or padded to {@code count} values. */
  void pushExactly(List<Expression> values, int count, int offset) {
    int end = code.top() + count;
    boolean open = !values.isEmpty() && values.get(values.size() - 1).isOpenEnded();
    for (int i = 0; i < values.size() - (open ? 1 : 0); i++) {
      push(values.get(i));
    }
    int missing = Math.max(end - code.top(), 0);
    if (open) {
      spread(values.get(values.size() - 1), missing);
    } else if (missing > 0) {
      code.emit(Opcode.LOADNIL, code.top(), missing - 1, 0, offset);
    }
    code.setTop(end, offset);
  }

  /** Puts values of a call or {@code ...} in the free registers, without taking those. */
  void spread(Expression openEnded, int count) {
    if (openEnded instanceof Call call) {
      call(call, Opcode.CALL, count);
    } else {
      int first = code.reserve(openEnded.offset());
      vararg(first, count, openEnded.offset());
      code.release(first);
    }
  }

  /** Leaves the results in the free registers, without taking those. */
  void call(Call call, int opcode, int results) {
    int base = code.top();
    finishCall(call, left(call), base, opcode, results);
  }

  /** Evaluates the left side of a link to the operand that its instruction needs. */
  int left(Link link) {
    int scratch = code.top();
    int alreadyWaiting = waitingLinks.size();
    Link inner = link;
    while (inner.left() instanceof Link next) {
      waitingLinks.add(inner);
      inner = next;
    }
    int value = startOfChain(inner);
    while (waitingLinks.size() > alreadyWaiting) {
      finish(inner, value, scratch, scratch);
      code.setTop(scratch + 1, inner.offset());
      value = scratch;
      inner = waitingLinks.remove(waitingLinks.size() - 1);
    }
    return value;
  }

  private int startOfChain(Link link) {
    if (link instanceof Call call) {
      return call.method() == null ? push(call.left()) : register(call.left());
    }
    if (link instanceof Index) {
      int place = placeOf(link.left());
      return place == GLOBAL ? push(link.left()) : place;
    }
    return operand(link.left());
  }

  /** Compiles the rest of a link. {@code base} was the first free register before its left side. */
  private void finish(Link link, int left, int base, int target) {
    int offset = link.offset();
    if (link instanceof Index index) {
      index(left, operand(index.key()), target, offset);
    } else if (link instanceof Binary binary) {
      if (binary.operator().isComparison()) {
        conditions.comparisonInto(binary, left, target);
      } else {
        code.emit(binary.operator().opcode(), target, left, operand(binary.right()), offset);
      }
    } else {
      finishCall((Call) link, left, base, Opcode.CALL, 1);
      code.move(target, base, offset);
    }
  }

  private void finishCall(Call call, int left, int base, int opcode, int results) {
    Literal method = call.method();
    if (method != null) {
      code.setTop(base + 2, method.offset());
      code.emit(Opcode.SELF, base, left, operand(method), method.offset());
      code.release(base + 2);
    }
    boolean open = pushAll(call.arguments()) == ALL;
    String callee = method == null ? Paths.spell(call.left()) : null;
    if (callee != null) {
      function.noteCall(callee, code.pc());
    }
    code.emit(opcode, base, open ? 0 : code.top() - base, results + 1, call.offset());
    code.release(base);
  }

  private void run(Run run, int target) {
    if (run.operator() != Operator.CONCAT) {
      conditions.select(run, target);
      return;
    }
    int first = code.top();
    for (Expression operand : run.operands()) {
      push(operand);
    }
    code.emit(Opcode.CONCAT, target, first, code.top() - 1, run.offset());
  }

  private void unary(Unary unary, int target) {
    if (unary.operator() == Operator.NOT) {
      conditions.negationInto(unary, target);
    } else {
      code.emit(unary.operator().opcode(), target, register(unary.operand()), 0, unary.offset());
    }
  }

  private void vararg(int first, int count, int offset) {
    function.requireVararg(offset);
    code.emit(Opcode.VARARG, first, count + 1, 0, offset);
  }

  /** The register or upvalue that an expression names, if it does no more than that. */
  private int placeOf(Expression expression) {
    return expression.withoutParentheses() instanceof Name name ? variables.resolve(name) : GLOBAL;
  }

  /** The place of the table that holds a global. */
  int environment(Name global) {
    return variables.resolve(function.unit.environmentName(), global.offset());
  }

  private void variable(Name name, int target) {
    int place = variables.resolve(name);
    if (place == GLOBAL) {
      index(environment(name), constant(name.name(), name.offset()), target, name.offset());
    } else {
      read(place, target, name.offset());
    }
  }

  /** Copies a register or an upvalue to a register. */
  void read(int place, int target, int offset) {
    if (place >= UPVALUE) {
      code.emit(Opcode.GETUPVAL, target, place - UPVALUE, 0, offset);
    } else {
      code.move(target, place, offset);
    }
  }

  private void index(int table, int key, int target, int offset) {
    int opcode = table >= UPVALUE ? Opcode.GETTABUP : Opcode.GETTABLE;
    code.emit(opcode, target, table % UPVALUE, key, offset);
  }

  private void load(LuaValue value, int target, int offset) {
    if (value.isnil()) {
      code.emit(Opcode.LOADNIL, target, 0, 0, offset);
    } else if (value.isboolean()) {
      code.emit(Opcode.LOADBOOL, target, value.toboolean() ? 1 : 0, 0, offset);
    } else {
      int index = function.constants.indexOf(value);
      if (index <= Lua.MAXARG_Bx) {
        code.emitWide(Opcode.LOADK, target, index, offset);
      } else {
        code.emitWide(Opcode.LOADKX, target, 0, offset);
        code.emitExtra(index);
      }
    }
  }
}
