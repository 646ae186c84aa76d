package lockstep.lua.host;

import java.util.function.Supplier;
import java.util.stream.Stream;
import lockstep.lua.code.Code;
import lockstep.lua.value.Table;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Watches what a script looks for, so that a fuzzer can offer it. It must not run Lua code. */
public interface Probe {
  /** The operands of {@code ==}, {@code ~=} or an order comparison. */
  default void compared(LuaValue a, LuaValue b) {}

  /** A raw look-up found nothing; {@code __index} comes next. */
  default void missed(Table table, LuaValue key) {}

  /** A look-up in a collection that is written in Java found nothing among these keys. */
  default void missedAmong(LuaValue key, Supplier<Stream<LuaValue>> keys) {}

  /** A native says how much of {@code what} its owner has, such as a unit's level of an ability. */
  default void measured(LuaValue owner, int what, int amount) {}

  /** The string library is about to search a subject. */
  default void matched(LuaString subject, LuaString pattern) {}

  /**
   * The conditional instruction at {@code pc} is about to take its jump, or not. {@code a} and
   * {@code b} are the operands of a comparison; {@code b} is null where only the truth of {@code a}
   * is tested.
   *
   * @return whether it takes the jump, which may send it the other way
   */
  default boolean branching(Code code, int pc, LuaValue a, @Nullable LuaValue b, boolean taken) {
    return taken;
  }

  /** The conditional instruction at {@code pc} took its jump, or did not. */
  default void branched(Code code, int pc, boolean taken) {}

  /** An error is about to end so many of the innermost Lua frames, whether it is caught or not. */
  default void raised(int framesEnded) {}
}
