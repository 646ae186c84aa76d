package lockstep.lua.vm;

import static java.util.Objects.requireNonNull;

import lockstep.lua.function.Continuation;
import lockstep.lua.function.HostFunction;
import lockstep.lua.function.Pair;
import lockstep.lua.function.ResumableFunction;
import lockstep.lua.function.Step;
import lockstep.lua.function.UnaryFunction;
import org.luaj.vm2.LuaFunction;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Starts a call of any kind of value that lies in the stack, followed by its arguments. */
@SuppressWarnings("ReferenceEquality")
final class Calls {
  /** What a Java function returns to suspend its task. */
  static final Varargs SUSPEND = new Pair(LuaValue.NIL, LuaValue.NIL);

  /** A Java function takes about as long as this many instructions, and may keep a small value. */
  static final int JAVA_CALL_STEPS = 8;

  private static final int JAVA_CALL_BYTES = 16;

  private Calls() {}

  /** Gives true if the call is over and its results are in place, false if it left a frame. */
  static boolean call(Fiber fiber, int func, int args, int wanted) {
    LuaValue callee = fiber.stack[func];
    if (callee instanceof Closure closure) {
      fiber.enter(closure, func, args, wanted);
      return false;
    }
    fiber.state.charge(JAVA_CALL_STEPS);
    if (callee instanceof Intrinsic intrinsic) {
      intrinsic.start(fiber, func, args, wanted);
      return false;
    }
    if (!(callee instanceof LuaFunction)) {
      insertCallHandler(fiber, func, args);
      return call(fiber, func, args + 1, wanted);
    }
    fiber.state.allocate(JAVA_CALL_BYTES);
    if (callee instanceof HostFunction host) {
      return finish(fiber, host.run(fiber.stack, func + 1, args), func, wanted);
    }
    Varargs values = fiber.values(func + 1, args);
    return callee instanceof ResumableFunction resumable
        ? perform(fiber, resumable.start(values), func, wanted)
        : finish(fiber, callee.invoke(values), func, wanted);
  }

  /** Makes a call, given by its fields B and C, if it is of one value for one result or all. */
  static boolean unary(Fiber fiber, UnaryFunction callee, int func, int b, int c) {
    LuaValue result = b == 2 && (c & ~2) == 0 ? callee.tryCall(fiber.stack[func + 1]) : null;
    if (result == null) {
      return false;
    }
    fiber.stack[func] = result;
    fiber.top = func + 1;
    return true;
  }

  /**
   * A Java function keeps its caller's frame, and the RETURN that follows passes its results on.
   */
  static boolean tailCall(Fiber fiber, int func, int args) {
    if (!(fiber.stack[func] instanceof LuaFunction)) {
      insertCallHandler(fiber, func, args++);
    }
    if (fiber.stack[func] instanceof Closure closure) {
      fiber.replace(closure, func, args);
      return false;
    }
    return call(fiber, func, args, CallFrame.ALL_RESULTS);
  }

  private static void insertCallHandler(Fiber fiber, int func, int args) {
    LuaValue callee = fiber.stack[func];
    LuaValue handler = fiber.state.metafield(callee, LuaValue.CALL);
    if (!(handler instanceof LuaFunction)) {
      throw Faults.type(fiber.state, "call", callee, VariableNames.ofCallee(fiber));
    }
    fiber.reserve(func + args + 2);
    System.arraycopy(fiber.stack, func, fiber.stack, func + 1, args + 1);
    fiber.stack[func] = handler;
  }

  /** The frame goes first, so that an error in the continuation is placed at the Lua caller. */
  static void continueResumable(Fiber fiber, CallFrame frame) {
    Continuation continuation = (Continuation) requireNonNull(frame.held);
    Varargs results = fiber.values(frame.base, fiber.top - frame.base);
    int func = frame.func;
    int wanted = frame.wanted;
    fiber.pop();
    perform(fiber, continuation.resume(results), func, wanted);
  }

  private static boolean perform(Fiber fiber, Step step, int func, int wanted) {
    if (step instanceof Step.Call call) {
      fiber.push(Role.RESUMABLE, func, wanted).held = call.then();
      fiber.prepareCall(call.function(), call.args());
      return false;
    }
    return finish(fiber, ((Step.Done) step).values(), func, wanted);
  }

  private static boolean finish(Fiber fiber, Varargs results, int func, int wanted) {
    if (results == SUSPEND) {
      fiber.push(Role.PAUSED, func, wanted);
      return false;
    }
    fiber.deliver(results, func, wanted);
    return true;
  }
}
