package lockstep.lua.syntax;

import java.util.List;
import lockstep.lua.syntax.Expression.Call;
import lockstep.lua.syntax.Expression.Function;
import lockstep.lua.syntax.Expression.Name;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;

/** A statement. Its offset is where the instructions that belong to no expression are blamed. */
public sealed interface Statement {
  /** {@code local names = values} */
  record Local(List<Name> names, List<Expression> values) implements Statement {}

  /** {@code local function name}, whose body sees the name. */
  record LocalFunction(Name name, Function function) implements Statement {}

  /** {@code targets = values}, or a function statement. A target is a name or an index. */
  record Assignment(List<Expression> targets, List<Expression> values, int offset)
      implements Statement {}

  /** A call whose results are dropped. */
  record CallStatement(Call call) implements Statement {}

  /** {@code do body end} */
  record Do(List<Statement> body, int offset) implements Statement {}

  /** {@code if}, any {@code elseif}, and the {@code else} part, which may be empty. */
  record If(List<Clause> clauses, List<Statement> otherwise, int offset) implements Statement {}

  /** {@code condition then body} */
  record Clause(Expression condition, List<Statement> body, int offset) {}

  /** {@code while condition do body end} */
  record While(Expression condition, List<Statement> body, int offset) implements Statement {}

  /** {@code repeat body until condition}, whose condition sees the body's locals. */
  record Repeat(List<Statement> body, Expression condition) implements Statement {}

  /** {@code for variable = first, limit, step do body end} */
  record NumericFor(
      Name variable,
      Expression first,
      Expression limit,
      @Nullable Expression step,
      List<Statement> body,
      int offset)
      implements Statement {}

  /** {@code for variables in values do body end} */
  record GenericFor(List<Name> variables, List<Expression> values, List<Statement> body, int offset)
      implements Statement {}

  /** {@code return values} */
  record Return(List<Expression> values, int offset) implements Statement {}

  /** {@code break} */
  record Break(int offset) implements Statement {}

  /** {@code goto label} */
  record Goto(LuaString label, int offset) implements Statement {}

  /** {@code ::name::} */
  record Label(LuaString name, int offset) implements Statement {}
}
