package lockstep.lua.vm;

import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * Runs whichever frame is on top of the current fiber, until that is one that returns to Java.
 *
 * <p>Nothing here recurses. A call pushes a frame and comes back to this loop, as does a return, a
 * metamethod or a switch of coroutine, which is why any of them can yield or be suspended.
 */
final class Executor {
  /** How deep tasks, coroutines and calls from Java may nest. It bounds the use of Java's stack. */
  private static final int MAX_NESTING = 400;

  private Executor() {}

  /** Calls a function on top of the current fiber, and runs it to its end. */
  static Varargs reenter(Fiber fiber, LuaValue function, Varargs args) {
    checkNesting(fiber);
    CallFrame entry = fiber.push(Role.ENTRY, fiber.frame.top(), 0);
    fiber.javaCalls++;
    fiber.nesting++;
    try {
      fiber.prepareCall(function, args);
      run(fiber.state);
      return fiber.values(entry.base, fiber.top - entry.base);
    } finally {
      fiber.javaCalls--;
      fiber.nesting--;
      fiber.unwindTo(entry);
      fiber.pop();
    }
  }

  static void checkNesting(Fiber fiber) {
    if (fiber.nesting >= MAX_NESTING) {
      throw ScriptError.overflow("C stack overflow");
    }
  }

  /** Returns at an ENTRY or PAUSED frame. Throws a {@link ScriptError} that reaches an ENTRY. */
  static void run(LuaState state) {
    while (true) {
      try {
        runUntilError(state);
        return;
      } catch (LuaError error) {
        Unwinding.recover(state, error);
      }
    }
  }

  private static void runUntilError(LuaState state) {
    while (true) {
      Fiber fiber = state.fiber;
      CallFrame frame = fiber.frame;
      Role role = frame.role;
      if (role == null) {
        Interpreter.execute(fiber, frame);
      } else if (!proceed(fiber, frame, role)) {
        return;
      }
    }
  }

  private static boolean proceed(Fiber fiber, CallFrame frame, Role role) {
    if (role == Role.INTERRUPTED) {
      SlowPaths.complete(fiber, frame);
    } else if (frame.pendingArgs >= 0) {
      int args = frame.pendingArgs;
      frame.pendingArgs = -1;
      Calls.call(fiber, frame.base, args, CallFrame.ALL_RESULTS);
    } else if (role == Role.PROTECTED || role == Role.HANDLING) {
      ProtectedCalls.complete(fiber, frame);
    } else if (role == Role.RESUMABLE) {
      Calls.continueResumable(fiber, frame);
    } else if (role == Role.COROUTINE) {
      Coroutines.complete(fiber);
    } else {
      return false;
    }
    return true;
  }
}
