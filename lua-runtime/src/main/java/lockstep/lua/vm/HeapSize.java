package lockstep.lua.vm;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Consumer;
import lockstep.lua.code.Chunk;
import lockstep.lua.value.Holder;
import lockstep.lua.value.Table;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Adds up what the values that it is given, and all that they hold, take on the Java heap. */
final class HeapSize implements Consumer<LuaValue> {
  private static final int NUMBER_BYTES = 16;
  private static final int STRING_BYTES = 48;
  private static final int OBJECT_BYTES = 64;
  private static final int INSTRUCTION_BYTES = 24;

  /** Shorter strings count each time that they are held: whether they are shared is chance. */
  private static final int SHORT_STRING_BYTES = 64;

  private final ReachedObjects reach;
  private final Set<Object> shared = Collections.newSetFromMap(new IdentityHashMap<>());
  private long bytes;

  HeapSize(int pass) {
    this.reach = new ReachedObjects(pass);
  }

  void add(long moreBytes) {
    bytes += moreBytes;
  }

  @Override
  public void accept(LuaValue value) {
    if (value instanceof LuaString text) {
      boolean counts = text.m_bytes.length <= SHORT_STRING_BYTES || shared.add(text.m_bytes);
      bytes += STRING_BYTES + (counts ? text.m_bytes.length : 0);
    } else if (value instanceof LuaNumber) {
      bytes += NUMBER_BYTES;
    } else {
      reach.add(value);
    }
  }

  long total() {
    for (LuaValue value = reach.poll(); value != null; value = reach.poll()) {
      if (value instanceof Table table) {
        bytes += table.bytes();
        table.listValues(this);
        table.listDeadKeys(this);
      } else if (value instanceof Closure closure) {
        bytes += closure.bytes() + codeBytes(closure.code.chunk());
        closure.listValues(this);
        addLatestClosures(closure);
      } else {
        bytes += OBJECT_BYTES;
        ((Holder) value).listValues(this);
      }
    }
    return bytes;
  }

  /** Lua cannot reach them, but Java keeps them and all that they hold. */
  private void addLatestClosures(Closure closure) {
    if (shared.add(closure.instance.latest)) {
      for (Closure latest : closure.instance.latest) {
        if (latest != null) {
          accept(latest);
        }
      }
    }
  }

  private long codeBytes(Chunk chunk) {
    return shared.add(chunk)
        ? chunk.source().length + (long) INSTRUCTION_BYTES * chunk.instructionCount()
        : 0;
  }
}
