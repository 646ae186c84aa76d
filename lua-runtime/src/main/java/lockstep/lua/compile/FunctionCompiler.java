package lockstep.lua.compile;

import java.util.ArrayList;
import java.util.List;
import lockstep.lua.code.CallSite;
import lockstep.lua.code.Code;
import lockstep.lua.code.Opcode;
import lockstep.lua.syntax.Capacity;
import lockstep.lua.syntax.Expression.Function;
import lockstep.lua.syntax.Rejection;
import org.luaj.vm2.Prototype;

/** Compiles one function, and holds the parts that work on it together. */
final class FunctionCompiler {
  private record NamedCall(String callee, int pc) {}

  final ScriptContext unit;
  final Assembler code = new Assembler();
  final Constants constants = new Constants();
  final Variables variables;
  final Jumps jumps;

  private final Function function;
  private final List<Code> children = new ArrayList<>();
  private final List<NamedCall> calls = new ArrayList<>();

  private FunctionCompiler(
      ScriptContext unit, Function function, Variables outer, int lineDefined) {
    this.unit = unit;
    this.function = function;
    this.variables = new Variables(outer, code, lineDefined);
    this.jumps = new Jumps(code, variables);
  }

  static Code compileMain(ScriptContext unit, Function main) {
    var compiler = new FunctionCompiler(unit, main, Variables.around(unit.environmentName()), 0);
    // The host supplies _ENV as the first upvalue, whether the script uses it or not.
    compiler.variables.resolve(unit.environmentName(), 0);
    return compiler.compile(unit.source().bytes().length);
  }

  /** Compiles a function inside this one, and puts its closure in a register. */
  void closure(Function inner, int target) {
    if (Capacity.FUNCTIONS.isFull(children.size())) {
      throw variables.tooMany(Capacity.FUNCTIONS, inner.offset(), "function");
    }
    int line = unit.source().line(inner.offset());
    code.emitWide(Opcode.CLOSURE, target, children.size(), inner.offset());
    int endOffset = inner.endKeywordOffset() + "end".length();
    children.add(new FunctionCompiler(unit, inner, variables, line).compile(endOffset));
  }

  void requireVararg(int offset) {
    if (!function.vararg()) {
      throw new Rejection(offset, "cannot use '...' outside a vararg function near '...'");
    }
  }

  void noteCall(String callee, int pc) {
    calls.add(new NamedCall(callee, pc));
  }

  private Code compile(int endOffset) {
    variables.declareAll(function.parameters());
    new Statements(this).functionBody(function.body());
    code.emit(Opcode.RETURN, 0, 1, 0, function.endKeywordOffset());
    variables.dropTo(0);
    jumps.resolve();

    int[] offsets = code.offsets();
    var result = new Code(function.name(), function.offset(), endOffset, offsets);
    result.code = code.instructions();
    result.lineinfo = unit.source().lines(offsets);
    result.k = constants.toArray();
    result.p = children.toArray(new Prototype[0]);
    result.upvalues = variables.upvalues();
    result.locvars = variables.lifetimes();
    result.source = unit.name();
    result.linedefined = variables.lineDefined();
    result.lastlinedefined = result.linedefined == 0 ? 0 : result.line(offsets.length - 1);
    result.numparams = function.parameters().size();
    result.is_vararg = function.vararg() ? 1 : 0;
    result.maxstacksize = code.frameSize();
    for (NamedCall call : calls) {
      unit.calls().add(new CallSite(call.callee(), result, call.pc()));
    }
    return result;
  }
}
