package lockstep.emulator.world.unit;

import lockstep.emulator.api.GameApi;
import lockstep.emulator.api.HandleType;
import lockstep.emulator.state.Descriptions;
import lockstep.emulator.state.Entity;
import org.luaj.vm2.LuaValue;

/** One unit's or item's own copy of an ability, whose fields a script can change. */
public final class Ability extends Entity {
  private static final HandleType TYPE = GameApi.type("ability");

  private final Widget holder;
  private final int typeId;

  Ability(Widget holder, int typeId) {
    super(TYPE, holder, typeId);
    this.holder = holder;
    this.typeId = typeId;
  }

  public int typeId() {
    return typeId;
  }

  @Override
  public String describe() {
    return "ability " + Descriptions.of(LuaValue.valueOf(typeId)) + " of " + holder.describe();
  }

  @Override
  public boolean isInUse() {
    return true;
  }
}
