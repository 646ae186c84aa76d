package lockstep.emulator.state;

import lockstep.emulator.api.HandleType;

/** Names the same object on every client: the third unit is {@code unit#3}. */
public record ObjectId(HandleType type, int birth) {
  @Override
  public String toString() {
    return type.typeName() + "#" + birth;
  }
}
