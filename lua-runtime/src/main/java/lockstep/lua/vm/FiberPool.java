package lockstep.lua.vm;

import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps a few finished fibers, so that a short task or coroutine allocates no stack. */
final class FiberPool {
  private static final int KEPT_FIBERS = 16;
  private static final int KEPT_FIBER_BYTES = 16 << 10;

  private final LuaState state;
  private final Deque<Fiber> spare = new ArrayDeque<>(KEPT_FIBERS);

  FiberPool(LuaState state) {
    this.state = state;
  }

  Fiber take(Role bottom) {
    Fiber fiber = spare.pollLast();
    if (fiber == null) {
      fiber = new Fiber(state);
      state.heap.note(fiber.bytes());
    }
    fiber.bottom.role = bottom;
    return fiber;
  }

  /** The values in the stack stay as they are until the fiber is taken again. */
  void release(Fiber fiber) {
    fiber.unwindTo(fiber.bottom);
    fiber.coroutine = null;
    fiber.parent = null;
    if (spare.size() < KEPT_FIBERS && fiber.bytes() <= KEPT_FIBER_BYTES) {
      spare.addLast(fiber);
    }
  }
}
