package lockstep.lua.vm;

import java.util.function.Consumer;
import lockstep.lua.value.Holder;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** A Lua coroutine. It has a stack only from its first resume to its end, and never a thread. */
public final class Coroutine extends LuaValue implements Holder {
  /** What {@code coroutine.status} tells. */
  public enum Status {
    SUSPENDED,
    RUNNING,
    NORMAL,
    DEAD
  }

  /** Nil once it has started. */
  LuaValue body;

  @Nullable Fiber fiber;

  /** Whether it runs or waits for another; always, for one that stands for a task. */
  boolean active;

  public Coroutine(LuaValue body) {
    this.body = body;
  }

  @SuppressWarnings("ReferenceEquality")
  public Status status() {
    if (fiber == null) {
      return body.isnil() ? Status.DEAD : Status.SUSPENDED;
    }
    if (!active) {
      return Status.SUSPENDED;
    }
    return fiber.state.fiber == fiber ? Status.RUNNING : Status.NORMAL;
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    sink.accept(body);
    if (fiber != null) {
      fiber.listValues(sink);
    }
  }

  @Override
  public int type() {
    return TTHREAD;
  }

  @Override
  public String typename() {
    return "thread";
  }

  @Override
  public boolean isthread() {
    return true;
  }

  @Override
  public String tojstring() {
    return typename();
  }
}
