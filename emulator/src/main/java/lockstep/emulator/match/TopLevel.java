package lockstep.emulator.match;

import java.util.List;
import java.util.stream.Stream;
import lockstep.lua.code.Chunk;
import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.syntax.Expression;
import lockstep.lua.syntax.Expression.Name;
import lockstep.lua.syntax.Statement;
import lockstep.lua.value.Text;
import org.luaj.vm2.LuaString;

/** Compiles a script so that its top-level locals outlast it, and a lone call gives its results. */
public final class TopLevel {
  /** No identifier, so that no script can name it. */
  static final LuaString KEEP = Text.of("(keep)");

  private static final Name VALUE = new Name(Text.of("(value)"), 0);
  private static final LuaString ENVIRONMENT = Text.of("_ENV");

  private TopLevel() {}

  /** Throws {@link SyntaxError} at the first fault. */
  public static Chunk compile(byte[] source, String name) {
    return LuaCompiler.compile(source, name, TopLevel::edit);
  }

  /**
   * Whether these statements keep their locals to themselves, because they would mean something
   * else as a part of a longer file: they can return early, hold a label or replace {@code _ENV}.
   */
  public static boolean standsAlone(List<Statement> body) {
    return body.stream()
        .anyMatch(
            statement ->
                statement instanceof Statement.Label
                    || blocksOf(statement).anyMatch(TopLevel::returns)
                    || declared(statement).stream()
                        .anyMatch(name -> name.name().equals(ENVIRONMENT)));
  }

  private static List<Statement> edit(List<Statement> body) {
    if (body.size() == 1 && body.get(0) instanceof Statement.CallStatement only) {
      return List.of(new Statement.Return(List.of(only.call()), only.call().offset()));
    }
    return standsAlone(body)
        ? body
        : body.stream()
            .flatMap(
                statement ->
                    Stream.concat(
                        Stream.of(statement), declared(statement).stream().map(TopLevel::keep)))
            .toList();
  }

  /** {@code KEEP("x", function(value) x = value end)} */
  private static Statement keep(Name local) {
    int at = local.offset();
    Statement assignment = new Statement.Assignment(List.of(local), List.of(VALUE), at);
    Expression setter =
        new Expression.Function("", List.of(VALUE), false, List.of(assignment), 0, 0);
    return new Statement.CallStatement(
        new Expression.Call(
            new Name(KEEP, at),
            null,
            List.of(new Expression.Literal(local.name(), at), setter),
            at));
  }

  private static List<Name> declared(Statement statement) {
    if (statement instanceof Statement.Local local) {
      return local.names();
    }
    return statement instanceof Statement.LocalFunction function
        ? List.of(function.name())
        : List.of();
  }

  private static boolean returns(List<Statement> block) {
    return block.stream()
        .anyMatch(
            statement ->
                statement instanceof Statement.Return
                    || blocksOf(statement).anyMatch(TopLevel::returns));
  }

  private static Stream<List<Statement>> blocksOf(Statement statement) {
    if (statement instanceof Statement.If choice) {
      return Stream.concat(
          choice.clauses().stream().map(Statement.Clause::body), Stream.of(choice.otherwise()));
    } else if (statement instanceof Statement.Do block) {
      return Stream.of(block.body());
    } else if (statement instanceof Statement.While loop) {
      return Stream.of(loop.body());
    } else if (statement instanceof Statement.Repeat loop) {
      return Stream.of(loop.body());
    } else if (statement instanceof Statement.NumericFor loop) {
      return Stream.of(loop.body());
    }
    return statement instanceof Statement.GenericFor loop ? Stream.of(loop.body()) : Stream.empty();
  }
}
