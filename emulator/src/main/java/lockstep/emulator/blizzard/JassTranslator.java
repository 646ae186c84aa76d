package lockstep.emulator.blizzard;

import java.util.List;
import java.util.StringJoiner;
import lockstep.emulator.blizzard.grammar.JassParser;
import lockstep.emulator.report.CannotJudge;
import org.antlr.v4.runtime.Token;

/** Writes a JASS file as Lua, with each declaration and statement on the line that it came from. */
final class JassTranslator {
  private final Symbols symbols = new Symbols();
  private final ExpressionTranslator expressions = new ExpressionTranslator(symbols);
  private final StringBuilder lua = new StringBuilder(ExpressionTranslator.SUPPORT).append(' ');
  private int line = 1;
  private JassType result = JassType.OTHER;

  private JassTranslator() {}

  static String translate(JassSource source) {
    List<JassParser.DeclarationContext> declarations = JassReader.parse(source).declaration();
    if (declarations.stream().noneMatch(JassParser.FunctionDeclarationContext.class::isInstance)) {
      throw new CannotJudge(source.name() + " is not Blizzard.j: it defines no function");
    }
    JassTranslator translator = new JassTranslator();
    declarations.forEach(translator::declaration);
    return translator.lua.toString();
  }

  private void declaration(JassParser.DeclarationContext declaration) {
    if (declaration instanceof JassParser.GlobalsDeclarationContext globals) {
      globals.variable().forEach(this::global);
    } else if (declaration instanceof JassParser.NativeDeclarationContext declared) {
      declare(declared.signature());
    } else if (declaration instanceof JassParser.FunctionDeclarationContext function) {
      function(function);
    }
  }

  private void global(JassParser.VariableContext variable) {
    write(variable.start, initialisation(variable));
    symbols.declareGlobal(variable.name.getText(), type(variable.type));
  }

  private String initialisation(JassParser.VariableContext variable) {
    JassType type = type(variable.type);
    String value = variable.array != null ? type.emptyArray() : "nil";
    if (variable.expression() != null) {
      value = expressions.expression(variable.expression()).as(type);
    }
    return name(variable.name) + " = " + value;
  }

  private Symbols.Signature declare(JassParser.SignatureContext header) {
    Symbols.Signature signature =
        new Symbols.Signature(
            header.parameter().stream().map(parameter -> type(parameter.type)).toList(),
            header.result == null ? JassType.OTHER : type(header.result));
    symbols.declareFunction(header.name.getText(), signature);
    return signature;
  }

  private void function(JassParser.FunctionDeclarationContext function) {
    JassParser.SignatureContext header = function.signature();
    result = declare(header).result();
    StringJoiner head = new StringJoiner(", ", "function " + name(header.name) + "(", ")");
    for (JassParser.ParameterContext parameter : header.parameter()) {
      symbols.declareLocal(parameter.name.getText(), type(parameter.type));
      head.add(name(parameter.name));
    }
    write(function.start, head.toString());
    block(function.block());
    write(function.end, "end");
    symbols.leaveFunction();
  }

  /** The game drops {@code debug} statements unless it runs in debug mode, which players do not. */
  private void block(JassParser.BlockContext block) {
    block.line().stream()
        .filter(each -> each.debug == null)
        .forEach(each -> statement(each.statement()));
  }

  private void statement(JassParser.StatementContext statement) {
    if (statement instanceof JassParser.IfStatementContext conditional) {
      conditional(conditional);
    } else if (statement instanceof JassParser.LoopStatementContext loop) {
      write(loop.start, "while true do");
      block(loop.block());
      write(loop.end, "end");
    } else if (statement instanceof JassParser.LocalStatementContext local) {
      write(local.start, "local " + initialisation(local.variable()));
      symbols.declareLocal(local.variable().name.getText(), type(local.variable().type));
    } else {
      write(statement.start, simpleStatement(statement));
    }
  }

  private String simpleStatement(JassParser.StatementContext statement) {
    if (statement instanceof JassParser.SetStatementContext set) {
      LuaExpression target = expressions.variable(set.NAME().getText(), set.index);
      return target.text() + " = " + expressions.expression(set.value).as(target.type());
    }
    if (statement instanceof JassParser.CallStatementContext call) {
      return expressions.call(call.call()).text();
    }
    if (statement instanceof JassParser.ExitStatementContext exit) {
      return "if " + expressions.expression(exit.expression()).text() + " then break end";
    }
    JassParser.ExpressionContext value =
        ((JassParser.ReturnStatementContext) statement).expression();
    // Lua allows a return only at the end of a block.
    return "do return " + (value == null ? "" : expressions.expression(value).as(result)) + " end";
  }

  private void conditional(JassParser.IfStatementContext conditional) {
    String keyword = "if ";
    for (JassParser.BranchContext branch : conditional.branch()) {
      write(branch.start, keyword + expressions.expression(branch.expression()).text() + " then");
      block(branch.block());
      keyword = "elseif ";
    }
    if (conditional.otherwise() != null) {
      write(conditional.otherwise().start, "else");
      block(conditional.otherwise().block());
    }
    write(conditional.end, "end");
  }

  private void write(Token origin, String text) {
    lua.append("\n".repeat(origin.getLine() - line)).append(text);
    line = origin.getLine();
  }

  private static JassType type(Token name) {
    return JassType.named(name.getText());
  }

  private static String name(Token name) {
    return Symbols.luaName(name.getText());
  }
}
