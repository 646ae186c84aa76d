package lockstep.lua.vm;

import lockstep.lua.function.Pair;
import lockstep.lua.value.Text;
import org.luaj.vm2.LuaValue;

/**
 * {@code pcall} and {@code xpcall}. A message handler runs after the stack has been unwound:
 * without the debug library a script cannot tell.
 */
final class ProtectedCalls {
  static final String HANDLER_FAILED = "error in error handling";

  /** A handler that fails is called again with its own error, this many times. */
  private static final int MAX_HANDLER_CALLS = 200;

  private ProtectedCalls() {}

  static void pcall(Fiber fiber, int func, int args, int wanted) {
    if (args == 0) {
      throw ScriptError.badArgument(1, "pcall", "value expected");
    }
    fiber.push(Role.PROTECTED, func, wanted).pendingArgs = args - 1;
  }

  static void xpcall(Fiber fiber, int func, int args, int wanted) {
    LuaValue handler = args < 2 ? LuaValue.NIL : fiber.stack[func + 2];
    if (!handler.isfunction()) {
      String got = args < 2 ? "no value" : fiber.state.typeName(handler);
      throw ScriptError.badArgument(2, "xpcall", "function expected, got " + got);
    }
    System.arraycopy(fiber.stack, func + 3, fiber.stack, func + 2, args - 2);
    CallFrame frame = fiber.push(Role.PROTECTED, func, wanted);
    frame.held = handler;
    frame.progress = 0;
    frame.pendingArgs = args - 2;
  }

  /** The function or the handler has returned. Its results lie right after the frame's function. */
  static void complete(Fiber fiber, CallFrame frame) {
    int count = fiber.top - frame.base;
    if (frame.role == Role.HANDLING) {
      fiber.finish(new Pair(LuaValue.FALSE, count == 0 ? LuaValue.NIL : fiber.stack[frame.base]));
      return;
    }
    fiber.pop();
    fiber.stack[frame.func] = LuaValue.TRUE;
    fiber.move(fiber.stack, frame.func, count + 1, frame.func, frame.wanted);
  }

  static void fail(Fiber fiber, CallFrame frame, ScriptError thrown) {
    LuaValue error = thrown.getMessageObject();
    fiber.unwindTo(frame);
    if (!(frame.held instanceof LuaValue handler)) {
      fiber.finish(new Pair(LuaValue.FALSE, error));
    } else if (frame.progress++ < MAX_HANDLER_CALLS) {
      frame.role = Role.HANDLING;
      if (thrown.isOverflow()) {
        fiber.overflowGuard = frame;
      } else if (frame.equals(fiber.overflowGuard)) {
        fiber.overflowGuard = null;
      }
      fiber.prepareCall(handler, error);
    } else {
      fiber.finish(new Pair(LuaValue.FALSE, Text.of(HANDLER_FAILED)));
    }
  }
}
