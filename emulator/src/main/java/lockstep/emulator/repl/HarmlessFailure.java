package lockstep.emulator.repl;

import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import lockstep.emulator.match.ScriptState;
import lockstep.lua.code.Code;
import lockstep.lua.code.Opcode;
import lockstep.lua.host.Probe;
import lockstep.lua.value.Table;
import lockstep.lua.vm.Closure;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaValue;

/**
 * Proves that a line failed before it could change anything, as most typing mistakes do. The match
 * then need not be played again in order to undo it, which takes seconds in a large map.
 */
final class HarmlessFailure implements Probe {
  private static final Set<Integer> READS =
      Set.of(
          Opcode.MOVE,
          Opcode.LOADK,
          Opcode.LOADBOOL,
          Opcode.LOADNIL,
          Opcode.GETUPVAL,
          Opcode.GETTABUP,
          Opcode.GETTABLE,
          Opcode.SELF);
  private static final Set<Integer> JUMPS = Set.of(Opcode.JMP, Opcode.FORLOOP, Opcode.TFORLOOP);
  private static final Pattern BEFORE_ANY_WORK =
      Pattern.compile(
          ":\\d+: (attempt to (call|index) a nil|bad argument|the game could not raise)");

  private boolean mayHaveRunCode;

  /** A look-up that goes on in a Lua function may do anything. */
  @Override
  public void missed(Table table, LuaValue key) {
    Table metatable = table.getmetatable();
    mayHaveRunCode |= metatable != null && metatable.rawget(LuaValue.INDEX) instanceof Closure;
  }

  /**
   * Whether a line that this has watched, and that took no time, only read values before it failed.
   */
  boolean isHarmless(Line line, ScriptState ending) {
    Code main = line.chunk().main();
    if (mayHaveRunCode
        || !(ending instanceof ScriptState.Failed failure)
        || failure.stack().size() != 1
        || !failure.stack().get(0).code().equals(main)) {
      return false;
    }
    return BEFORE_ANY_WORK.matcher(failure.message()).find()
        && Arrays.stream(main.code).map(Lua::GET_OPCODE).noneMatch(JUMPS::contains)
        && Arrays.stream(main.code)
            .limit(failure.stack().get(0).pc())
            .map(Lua::GET_OPCODE)
            .allMatch(READS::contains);
  }
}
