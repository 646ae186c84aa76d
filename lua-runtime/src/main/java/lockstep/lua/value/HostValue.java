package lockstep.lua.value;

import java.util.function.Consumer;
import org.luaj.vm2.LuaValue;

/** Userdata of the host, such as a handle or a Java collection. */
public abstract class HostValue extends LuaValue implements Holder {
  /** The last of the collector's passes that reached it. */
  private int mark;

  /** What {@code tostring} prints before the address, and what errors call this value. */
  public abstract String kind();

  /** What {@code ==} asks. Table keys always go by identity. */
  @SuppressWarnings("ReferenceEquality")
  public boolean sameAs(HostValue other) {
    return this == other;
  }

  /**
   * False for an immutable value shared between states, which is never marked and never cleared
   * from a weak table.
   */
  public boolean collectable() {
    return true;
  }

  /** Marks it as reached in a collector's pass; gives false if it already was. */
  public final boolean mark(int pass) {
    boolean fresh = mark != pass;
    mark = pass;
    return fresh;
  }

  public final boolean isMarked(int pass) {
    return mark == pass;
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {}

  @Override
  public int type() {
    return TUSERDATA;
  }

  @Override
  public String typename() {
    return "userdata";
  }

  @Override
  public String tojstring() {
    return kind();
  }
}
