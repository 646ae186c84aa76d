package lockstep.lua.value;

import java.util.function.Consumer;
import org.luaj.vm2.LuaValue;

/** Userdata of the host, such as a handle or a Java collection. */
public abstract class HostValue extends LuaValue implements Holder {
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
