package lockstep.lua.realtime;

import org.luaj.vm2.LuaString;

/** Models by unsigned integer. A write shows at once, and the last in the host's order wins. */
public final class RealtimeDictionary {
  private static final char SET = 'S';
  private static final char REMOVE = 'D';

  private final Replica replica = new Replica();
  private final Room room;
  private final Model name;

  public RealtimeDictionary(Room room, LuaString name) {
    this.room = room;
    this.name = room.open(name, this::apply);
  }

  /** The same on every client that has received the same packets. */
  public View<Integer> confirmed() {
    return replica.confirmed();
  }

  /** With this client's writes that are still on their way. */
  public View<Integer> unconfirmed() {
    return replica.shown();
  }

  public void set(int key, Model model) {
    room.send(name, SET, Model.of(Replica.checkKey(key)), model);
    replica.show(key, model, room.localSlot());
  }

  public void remove(int key) {
    room.send(name, REMOVE, Model.of(Replica.checkKey(key)));
    replica.show(key, null, room.localSlot());
  }

  private boolean apply(Operation message, int writer, boolean own) {
    boolean sets = message.is(SET, 2);
    int key = sets || message.is(REMOVE, 1) ? message.field(0).unsigned() : -1;
    if (key < 0) {
      return false;
    }
    replica.confirm(key, sets ? message.field(1) : null, writer, own);
    return true;
  }
}
