package lockstep.lua.value;

import org.luaj.vm2.LuaValue;

/** See {@link KeyOrder#INSERTION}. */
final class InsertionOrder implements KeyOrder.Ranked {
  @Override
  public boolean keepsSequence() {
    return true;
  }

  @Override
  public long rank(LuaValue key, int insertion) {
    return insertion;
  }
}
