package lockstep.lua.compile;

import java.util.List;
import lockstep.lua.code.Opcode;
import lockstep.lua.compile.Jumps.Target;
import lockstep.lua.syntax.Expression;
import lockstep.lua.syntax.Expression.Call;
import lockstep.lua.syntax.Expression.Literal;
import lockstep.lua.syntax.Expression.Name;
import lockstep.lua.syntax.Statement;
import lockstep.lua.syntax.Statement.Assignment;
import lockstep.lua.syntax.Statement.Break;
import lockstep.lua.syntax.Statement.CallStatement;
import lockstep.lua.syntax.Statement.Clause;
import lockstep.lua.syntax.Statement.Do;
import lockstep.lua.syntax.Statement.GenericFor;
import lockstep.lua.syntax.Statement.Goto;
import lockstep.lua.syntax.Statement.If;
import lockstep.lua.syntax.Statement.Label;
import lockstep.lua.syntax.Statement.Local;
import lockstep.lua.syntax.Statement.LocalFunction;
import lockstep.lua.syntax.Statement.NumericFor;
import lockstep.lua.syntax.Statement.Repeat;
import lockstep.lua.syntax.Statement.Return;
import lockstep.lua.syntax.Statement.While;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Compiles statements. Between two of them, no register is taken but those of locals. */
final class Statements {
  private static final List<LuaString> NUMERIC_STATE =
      List.of(Text.of("(for index)"), Text.of("(for limit)"), Text.of("(for step)"));
  private static final List<LuaString> GENERIC_STATE =
      List.of(Text.of("(for generator)"), Text.of("(for state)"), Text.of("(for control)"));
  private static final int STATE_REGISTERS = 3;

  private final FunctionCompiler function;
  private final Assembler code;
  private final Variables variables;
  private final Jumps jumps;
  private final Expressions expressions;
  private final Conditions conditions;
  private final Assignments assignments;

  Statements(FunctionCompiler function) {
    this.function = function;
    this.code = function.code;
    this.variables = function.variables;
    this.jumps = function.jumps;
    this.expressions = new Expressions(function);
    this.conditions = new Conditions(function, expressions);
    this.assignments = new Assignments(function, expressions);
  }

  void functionBody(List<Statement> body) {
    sequence(body, null, null, true);
  }

  /**
   * Compiles a block's statements and leaves its locals in scope.
   *
   * @param endsScope false if something after the statements still sees those locals
   */
  private void sequence(
      List<Statement> block, @Nullable Labels outer, @Nullable Target loopExit, boolean endsScope) {
    var labels = new Labels(function, outer, loopExit, block);
    int firstTrailingLabel = block.size();
    while (firstTrailingLabel > 0 && block.get(firstTrailingLabel - 1) instanceof Label) {
      firstTrailingLabel--;
    }
    for (int i = 0; i < block.size(); i++) {
      if (block.get(i) instanceof Label label) {
        labels.bind(label, endsScope && i >= firstTrailingLabel, jumps);
      } else {
        statement(block.get(i), labels);
        code.release(variables.count());
      }
    }
  }

  private void block(List<Statement> block, Labels outer, int endOffset) {
    int level = variables.count();
    sequence(block, outer, null, true);
    jumps.leaveScope(level, endOffset);
  }

  private void statement(Statement statement, Labels labels) {
    if (statement instanceof CallStatement call) {
      expressions.call(call.call(), Opcode.CALL, 0);
    } else if (statement instanceof Assignment assignment) {
      assignments.compile(assignment);
    } else if (statement instanceof Local local) {
      expressions.pushExactly(local.values(), local.names().size(), local.names().get(0).offset());
      variables.declareAll(local.names());
    } else if (statement instanceof LocalFunction local) {
      variables.declare(local.name());
      function.closure(local.function(), variables.count() - 1);
    } else if (statement instanceof Return result) {
      returnStatement(result);
    } else if (statement instanceof If choice) {
      ifStatement(choice, labels);
    } else if (statement instanceof Do scope) {
      block(scope.body(), labels, scope.offset());
    } else if (statement instanceof Break leave) {
      jumps.jump(labels.targetOf(leave), leave.offset());
    } else if (statement instanceof Goto jump) {
      jumps.jump(labels.targetOf(jump), jump.offset());
    } else {
      loop(statement, labels);
    }
  }

  private void returnStatement(Return statement) {
    List<Expression> values = statement.values();
    int first = code.top();
    int count;
    if (values.size() == 1 && values.get(0) instanceof Call call) {
      expressions.call(call, Opcode.TAILCALL, Expressions.ALL);
      count = Expressions.ALL;
    } else if (values.size() == 1 && !values.get(0).isOpenEnded()) {
      first = expressions.register(values.get(0));
      count = 1;
    } else {
      count = expressions.pushAll(values);
    }
    code.emit(Opcode.RETURN, first, count + 1, 0, statement.offset());
  }

  private void ifStatement(If statement, Labels labels) {
    var end = new Target();
    List<Clause> clauses = statement.clauses();
    for (int i = 0; i < clauses.size(); i++) {
      Clause clause = clauses.get(i);
      List<Statement> body = clause.body();
      Statement last = body.isEmpty() ? null : body.get(body.size() - 1);
      if (body.size() == 1 && last instanceof Break leave) {
        conditions.jumpIf(clause.condition(), true, labels.targetOf(leave));
      } else if (body.size() == 1 && last instanceof Goto jump) {
        conditions.jumpIf(clause.condition(), true, labels.targetOf(jump));
      } else {
        var next = new Target();
        conditions.jumpIf(clause.condition(), false, next);
        block(body, labels, clause.offset());
        boolean moreFollows = i + 1 < clauses.size() || !statement.otherwise().isEmpty();
        if (moreFollows && !(last instanceof Return)) {
          jumps.jump(end, clause.offset());
        }
        jumps.bind(next);
      }
    }
    block(statement.otherwise(), labels, statement.offset());
    jumps.bind(end);
  }

  private void loop(Statement statement, Labels labels) {
    int level = variables.count();
    var exit = new Target();
    if (statement instanceof NumericFor loop) {
      numericFor(loop, labels, exit);
    } else if (statement instanceof GenericFor loop) {
      genericFor(loop, labels, exit);
    } else if (statement instanceof While loop) {
      whileLoop(loop, labels, exit);
    } else {
      repeatLoop((Repeat) statement, labels, exit);
    }
    variables.dropTo(level);
    jumps.bind(exit);
  }

  private void whileLoop(While loop, Labels labels, Target exit) {
    var start = new Target();
    jumps.bind(start);
    conditions.jumpIf(loop.condition(), false, exit);
    sequence(loop.body(), labels, exit, true);
    jumps.jump(start, loop.offset());
  }

  private void repeatLoop(Repeat loop, Labels labels, Target exit) {
    int level = variables.count();
    var start = new Target();
    jumps.bind(start);
    sequence(loop.body(), labels, exit, false);
    conditions.jumpIf(loop.condition(), false, start);
    jumps.leaveScope(level, loop.condition().offset());
  }

  private void numericFor(NumericFor loop, Labels labels, Target exit) {
    int offset = loop.offset();
    int base = expressions.push(loop.first());
    expressions.push(loop.limit());
    Expression step = loop.step();
    expressions.push(step == null ? new Literal(LuaValue.ONE, offset) : step);
    declareState(NUMERIC_STATE, offset);
    int entry = code.pc();
    code.emit(Opcode.FORPREP, base, 0, 0, offset);
    variables.declare(loop.variable());
    sequence(loop.body(), labels, exit, true);
    jumps.leaveScope(base + STATE_REGISTERS, offset);
    code.aim(entry, base, code.pc());
    loopBack(Opcode.FORLOOP, base, entry + 1, offset);
  }

  private void genericFor(GenericFor loop, Labels labels, Target exit) {
    int offset = loop.offset();
    int base = code.top();
    expressions.pushExactly(loop.values(), STATE_REGISTERS, offset);
    declareState(GENERIC_STATE, offset);
    // The generator is called on a copy of the state, just above it.
    code.setTop(base + 2 * STATE_REGISTERS, offset);
    var call = new Target();
    jumps.jump(call, offset);
    int body = code.pc();
    variables.declareAll(loop.variables());
    sequence(loop.body(), labels, exit, true);
    jumps.leaveScope(base + STATE_REGISTERS, offset);
    jumps.bind(call);
    code.emit(Opcode.TFORCALL, base, 0, loop.variables().size(), offset);
    loopBack(Opcode.TFORLOOP, base + 2, body, offset);
  }

  private void declareState(List<LuaString> names, int offset) {
    for (LuaString name : names) {
      variables.declare(new Name(name, offset));
    }
  }

  private void loopBack(int opcode, int register, int bodyPc, int offset) {
    code.emit(opcode, register, 0, 0, offset);
    code.aim(code.pc() - 1, register, bodyPc);
  }
}
