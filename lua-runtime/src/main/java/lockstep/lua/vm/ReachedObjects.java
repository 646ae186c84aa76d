package lockstep.lua.vm;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import lockstep.lua.value.Holder;
import lockstep.lua.value.HostValue;
import lockstep.lua.value.Table;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** The objects that one pass over the heap has reached, and those that it has yet to look into. */
final class ReachedObjects {
  /** Measured against the executor. */
  private static final int STEPS_PER_OBJECT = 3;

  private final int pass;
  private final Deque<LuaValue> unvisited = new ArrayDeque<>();

  /** Tables, closures and userdata carry their own marks. */
  private final Set<LuaValue> others = Collections.newSetFromMap(new IdentityHashMap<>());

  private long offered;
  private long reached;

  ReachedObjects(int pass) {
    this.pass = pass;
  }

  /** A Java function that holds nothing lives for ever, like a C function. */
  static boolean isCollectable(LuaValue value) {
    if (value instanceof LuaNumber || value instanceof LuaString) {
      return false;
    }
    return value instanceof HostValue host ? host.collectable() : value instanceof Holder;
  }

  /** Gives true if the value is collectable and was not reached before. */
  boolean add(LuaValue value) {
    offered++;
    boolean fresh;
    if (value instanceof Table table) {
      fresh = table.mark(pass);
    } else if (value instanceof Closure closure) {
      fresh = closure.mark != pass;
      closure.mark = pass;
    } else if (value instanceof HostValue host) {
      fresh = host.collectable() && host.mark(pass);
    } else {
      fresh = isCollectable(value) && others.add(value);
    }
    if (fresh) {
      reached++;
      unvisited.addLast(value);
    }
    return fresh;
  }

  boolean isAlive(LuaValue value) {
    if (value instanceof Table table) {
      return table.isMarked(pass);
    }
    if (value instanceof Closure closure) {
      return closure.mark == pass;
    }
    return !isCollectable(value)
        || (value instanceof HostValue host ? host.isMarked(pass) : others.contains(value));
  }

  /** The next object to look into, which is a {@link Holder}; null when there is none. */
  @Nullable LuaValue poll() {
    return unvisited.pollLast();
  }

  /** What the pass has cost so far, in Lua steps. */
  long work() {
    return offered + STEPS_PER_OBJECT * reached;
  }
}
