package lockstep.lua.grammar;

import java.util.List;
import lockstep.lua.grammar.Scanner.Lexeme;
import lockstep.lua.syntax.Capacity;
import lockstep.lua.syntax.Expression;
import lockstep.lua.syntax.Expression.Call;
import lockstep.lua.syntax.Expression.Field;
import lockstep.lua.syntax.Expression.Function;
import lockstep.lua.syntax.Expression.Index;
import lockstep.lua.syntax.Expression.Literal;
import lockstep.lua.syntax.Expression.Name;
import lockstep.lua.syntax.Expression.Parenthesized;
import lockstep.lua.syntax.Paths;
import lockstep.lua.syntax.Rejection;
import lockstep.lua.syntax.Statement;
import lockstep.lua.syntax.Statement.Assignment;
import lockstep.lua.syntax.Statement.CallStatement;
import lockstep.lua.syntax.Statement.Local;
import lockstep.lua.syntax.Statement.LocalFunction;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;

/** What the grammar's actions call: it makes nodes, names functions and limits nesting. */
abstract class TreeBuilder extends Parser {
  /** Lua's own limit. It also bounds the recursion of the parser and of the code generator. */
  private static final int MAX_LEVELS = 200;

  private final Precedence precedence = new Precedence();
  private int openStatements;

  TreeBuilder(TokenStream input) {
    super(input);
  }

  static int at(Token token) {
    return token.getStartIndex();
  }

  /** An offset on the line where the parser's last token ends. */
  final int last() {
    Token token = _input.LT(-1);
    return token.getType() == LuaLexer.STRING ? token.getStopIndex() : at(token);
  }

  static LuaString string(Token token) {
    return (LuaString) ((Lexeme) token).value;
  }

  static Name name(Token token) {
    return new Name(string(token), at(token));
  }

  static Literal literal(Token token) {
    return new Literal(((Lexeme) token).value, at(token));
  }

  static Expression member(Expression owner, Token name) {
    return new Index(owner, literal(name), at(name));
  }

  static Expression parenthesized(Expression inner) {
    return inner instanceof Literal ? inner : new Parenthesized(inner);
  }

  static Field keyed(Expression key, Expression value) {
    return new Field(
        key, value instanceof Function function ? named(function, Paths.spellKey(key)) : value);
  }

  static Statement local(List<Name> names, List<Expression> values) {
    nameFunctions(names, values);
    return new Local(names, values);
  }

  static Statement localFunction(Name name, Function function) {
    return new LocalFunction(name, named(function, Paths.spell(name)));
  }

  final Statement functionStatement(Expression owner, @Nullable Token method, Function function) {
    Expression target = owner;
    String name = Paths.spell(owner);
    if (method != null) {
      target = member(owner, method);
      name += ":" + Paths.spellKey(literal(method));
      LuaString self = ((Scanner) _input.getTokenSource()).intern("self");
      function.parameters().add(0, new Name(self, at(method)));
    }
    return new Assignment(List.of(target), List.of(named(function, name)), function.offset());
  }

  final Statement assignment(List<Expression> targets, List<Expression> values) {
    nameFunctions(targets, values);
    // Short immutable lists take half the memory, and scripts are mostly assignments.
    return new Assignment(List.copyOf(targets), List.copyOf(values), last());
  }

  private static void nameFunctions(List<? extends Expression> targets, List<Expression> values) {
    for (int i = 0; i < Math.min(targets.size(), values.size()); i++) {
      if (values.get(i) instanceof Function function) {
        String name = Paths.spell(targets.get(i));
        if (name == null && targets.get(i) instanceof Index index) {
          name = Paths.spellKey(index.key());
        }
        values.set(i, named(function, name));
      }
    }
  }

  private static Function named(Function function, @Nullable String name) {
    return name == null ? function : function.named(name);
  }

  /**
   * The code generator counts all locals. One overlong list is refused here, as early as in Lua.
   */
  final void addLocal(List<Name> names, Token name) {
    if (Capacity.LOCALS.isFull(names.size())) {
      throw reject(Capacity.LOCALS.complaint(((Complaints) _errHandler).functionLine(_ctx)));
    }
    names.add(name(name));
  }

  final void addTarget(List<Expression> targets, Expression target) {
    if (!(target instanceof Name || target instanceof Index)) {
      throw reject("syntax error");
    }
    checkDepth(targets.size());
    targets.add(target);
  }

  final Statement callStatement(Expression expression) {
    if (expression instanceof Call call) {
      return new CallStatement(call);
    }
    throw reject("syntax error");
  }

  final void requireLastParameter() {
    if (_input.LA(1) != LuaLexer.CLOSE_PAREN) {
      throw reject("')' expected");
    }
  }

  final void descend() {
    openStatements++;
    checkDepth(0);
  }

  final void ascend() {
    openStatements--;
  }

  final void openExpression() {
    precedence.open();
    checkDepth(0);
  }

  final void prefix(Token operator) {
    precedence.prefix(operator.getType(), at(operator));
    checkDepth(0);
  }

  final void infix(Expression left, Token operator) {
    precedence.infix(left, operator.getType(), at(operator));
    checkDepth(0);
  }

  final Expression closeExpression(Expression lastOperand) {
    return precedence.close(lastOperand);
  }

  private void checkDepth(int extraLevels) {
    if (openStatements + precedence.depth() + extraLevels > MAX_LEVELS) {
      throw reject("code is nested too deeply: too many C levels (limit is " + MAX_LEVELS + ")");
    }
  }

  private Rejection reject(String complaint) {
    return ((Complaints) _errHandler).near(getCurrentToken(), complaint);
  }
}
