package lockstep.lua.realtime;

import org.luaj.vm2.LuaString;

/** Models by id. An id holds its writer's slot, so simultaneous adds never conflict. */
public final class RealtimeSet {
  private static final char ADD = 'A';
  private static final char REMOVE = 'X';
  private static final int MAX_SERIAL = Integer.MAX_VALUE / Room.SLOTS;

  private final Replica replica = new Replica();
  private final Room room;
  private final Model name;
  private int serial;

  public RealtimeSet(Room room, LuaString name) {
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

  /** Adds the model, and gives the id that it will have on every client. An id is never 0. */
  public int add(Model model) {
    if (serial == MAX_SERIAL) {
      throw new IllegalArgumentException("a player adds at most " + serial + " models to a set");
    }
    room.send(name, ADD, Model.of(serial + 1), model);
    int id = id(++serial, room.localSlot());
    replica.show(id, model, room.localSlot());
    return id;
  }

  public void remove(int id) {
    room.send(name, REMOVE, Model.of(Replica.checkKey(id)));
    replica.show(id, null, room.localSlot());
  }

  private boolean apply(Operation message, int writer, boolean own) {
    int number = message.fields().isEmpty() ? -1 : message.field(0).unsigned();
    if (message.is(ADD, 2) && number >= 1 && number <= MAX_SERIAL) {
      replica.confirm(id(number, writer), message.field(1), writer, own);
      return true;
    }
    if (message.is(REMOVE, 1) && number >= 0) {
      replica.confirm(number, null, writer, own);
      return true;
    }
    return false;
  }

  private static int id(int serial, int writer) {
    return serial * Room.SLOTS + writer;
  }
}
