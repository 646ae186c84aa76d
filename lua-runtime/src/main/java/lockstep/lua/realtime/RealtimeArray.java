package lockstep.lua.realtime;

import org.luaj.vm2.LuaString;

/**
 * Models by index from 1, in the host's order. There is no removal, because two removals by index
 * cannot be merged.
 */
public final class RealtimeArray {
  private static final char ADD = 'P';

  private final ListView confirmed = new ListView();
  private final ListView shown = new ListView();
  private final Room room;
  private final Model name;

  public RealtimeArray(Room room, LuaString name) {
    this.room = room;
    this.name = room.open(name, this::apply);
  }

  /** The same on every client that has received the same packets. */
  public View<Integer> confirmed() {
    return confirmed;
  }

  /**
   * The confirmed models, then those of this client that are still on their way. Another player's
   * model is added in front of these, which move up without an event.
   */
  public View<Integer> unconfirmed() {
    return shown;
  }

  public void add(Model model) {
    room.send(name, ADD, model);
    shown.insert(shown.size() + 1, model, room.localSlot());
  }

  private boolean apply(Operation message, int writer, boolean own) {
    if (!message.is(ADD, 1)) {
      return false;
    }
    confirmed.insert(confirmed.size() + 1, message.field(0), writer);
    if (!own) {
      shown.insert(confirmed.size(), message.field(0), writer);
    }
    return true;
  }
}
