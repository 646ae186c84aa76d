package lockstep.lua.vm;

import static java.util.Objects.requireNonNull;

import lockstep.lua.function.Pair;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** Switches between a coroutine and its resumer, and carries values across. */
final class Coroutines {
  private Coroutines() {}

  static void resume(Fiber fiber, int func, int args, int wanted) {
    if (args == 0 || !(fiber.stack[func + 1] instanceof Coroutine coroutine)) {
      throw ScriptError.badArgument(1, "resume", "thread expected");
    }
    String refusal = refusal(coroutine);
    if (refusal != null) {
      fiber.deliver(new Pair(LuaValue.FALSE, Text.of(refusal)), func, wanted);
      return;
    }
    Executor.checkNesting(fiber);
    fiber.push(Role.RESUMER, func, wanted);
    switchTo(coroutine, fiber, func + 2, args - 1);
  }

  static void callWrapped(Fiber fiber, Coroutine coroutine, int func, int args, int wanted) {
    String refusal = refusal(coroutine);
    if (refusal != null) {
      throw new ScriptError(refusal);
    }
    Executor.checkNesting(fiber);
    fiber.push(Role.WRAPPER, func, wanted);
    switchTo(coroutine, fiber, func + 1, args);
  }

  private static @Nullable String refusal(Coroutine coroutine) {
    Coroutine.Status status = coroutine.status();
    if (status == Coroutine.Status.SUSPENDED) {
      return null;
    }
    return status == Coroutine.Status.DEAD
        ? "cannot resume dead coroutine"
        : "cannot resume non-suspended coroutine";
  }

  private static void switchTo(Coroutine coroutine, Fiber resumer, int from, int count) {
    LuaState state = resumer.state;
    Fiber paused = coroutine.fiber;
    Fiber fiber = paused != null ? paused : state.fibers.take(Role.COROUTINE);
    fiber.parent = resumer;
    fiber.nesting = resumer.nesting + 1;
    coroutine.active = true;
    state.fiber = fiber;
    if (paused != null) {
      CallFrame yielded = fiber.pop();
      fiber.move(resumer.stack, from, count, yielded.func, yielded.wanted);
    } else {
      LuaValue body = coroutine.body;
      coroutine.body = LuaValue.NIL;
      coroutine.fiber = fiber;
      fiber.coroutine = coroutine;
      fiber.prepareCall(body, resumer.values(from, count));
    }
  }

  /** {@code coroutine.yield}. */
  static void pause(Fiber fiber, int func, int args, int wanted) {
    Coroutine coroutine = fiber.coroutine;
    if (coroutine == null) {
      throw ScriptError.of(Text.of("attempt to yield from outside a coroutine"));
    }
    if (fiber.javaCalls > 0) {
      throw ScriptError.of(Text.of("attempt to yield across a C-call boundary"));
    }
    fiber.push(Role.PAUSED, func, wanted);
    coroutine.active = false;
    answer(leave(fiber), fiber.stack, func + 1, args);
  }

  /** The coroutine's function has returned. */
  static void complete(Fiber fiber) {
    int base = fiber.bottom.base;
    answer(end(fiber), fiber.stack, base, fiber.top - base);
  }

  /** Kills the current coroutine, and gives its resumer, which is now current. */
  static Fiber end(Fiber fiber) {
    requireNonNull(fiber.coroutine).fiber = null;
    Fiber resumer = leave(fiber);
    fiber.state.fibers.release(fiber);
    return resumer;
  }

  private static Fiber leave(Fiber fiber) {
    Fiber resumer = requireNonNull(fiber.parent);
    fiber.parent = null;
    fiber.state.fiber = resumer;
    return resumer;
  }

  private static void answer(Fiber resumer, LuaValue[] source, int from, int count) {
    boolean wrapped = resumer.frame.role == Role.WRAPPER;
    CallFrame frame = resumer.pop();
    if (wrapped) {
      resumer.move(source, from, count, frame.func, frame.wanted);
    } else if (frame.wanted != 0) {
      resumer.stack[frame.func] = LuaValue.TRUE;
      int rest = frame.wanted == CallFrame.ALL_RESULTS ? frame.wanted : frame.wanted - 1;
      resumer.move(source, from, count, frame.func + 1, rest);
    }
  }
}
