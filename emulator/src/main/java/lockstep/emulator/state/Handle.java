package lockstep.emulator.state;

import java.util.function.Consumer;
import lockstep.emulator.api.HandleType;
import lockstep.lua.value.HostValue;
import org.luaj.vm2.LuaValue;

/** What a script holds in place of a game object or an enumerated value. */
public abstract sealed class Handle extends HostValue permits Constant, Reference, Phantom {
  private final HandleType handleType;

  Handle(HandleType handleType) {
    this.handleType = handleType;
  }

  /** The type that the native which gave it was declared to return. */
  public final HandleType handleType() {
    return handleType;
  }

  @Override
  public final String kind() {
    return handleType.typeName();
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {}
}
