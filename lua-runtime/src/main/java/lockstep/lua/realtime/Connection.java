package lockstep.lua.realtime;

import java.util.ArrayList;
import java.util.List;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * A room on the game's sync messages. It calls the natives through the script's globals, exactly as
 * the Lua twin does, and creates all its handles at once, so that a write creates none.
 */
final class Connection {
  private static final LuaString PREFIX = LuaValue.valueOf("lsrt");

  private final LuaValue env;
  private final EventQueue session;
  private final List<LuaValue> players = new ArrayList<>();
  private final Room room;

  Connection(LuaValue env, EventQueue session) {
    this.env = env;
    this.session = session;
    LuaValue packets = create("CreateTrigger");
    LuaValue leaves = create("CreateTrigger");
    int slots = Math.min(call("GetBJMaxPlayerSlots").checkint(), Room.SLOTS);
    for (int slot = 0; slot < slots; slot++) {
      LuaValue player = create("Player", LuaValue.valueOf(slot));
      players.add(player);
      create("BlzTriggerRegisterPlayerSyncEvent", packets, player, PREFIX, LuaValue.FALSE);
      create("TriggerRegisterPlayerEvent", leaves, player, env.get("EVENT_PLAYER_LEAVE"));
    }
    create("TriggerAddAction", packets, session.writer(args -> onPacket()));
    create("TriggerAddAction", leaves, session.reader(args -> onLeave()));
    room = new Room(slotOf("GetLocalPlayer"), packet -> call("BlzSendSyncData", PREFIX, packet));
  }

  Room room() {
    return room;
  }

  LuaValue player(int slot) {
    return players.get(slot);
  }

  private Varargs onPacket() {
    int sender = slotOf("GetTriggerPlayer");
    LuaString packet = call("BlzGetTriggerSyncData").checkstring();
    session.count(packet.length());
    room.receive(sender, packet);
    return LuaValue.NONE;
  }

  private Varargs onLeave() {
    room.leave(slotOf("GetTriggerPlayer"));
    return LuaValue.NONE;
  }

  private int slotOf(String playerGetter) {
    return call("GetPlayerId", call(playerGetter)).checkint();
  }

  /** A handle that is dropped would be freed whenever each client's collector gets to it. */
  private LuaValue create(String name, LuaValue... args) {
    return session.keep(call(name, args));
  }

  private LuaValue call(String name, LuaValue... args) {
    return env.get(name).invoke(args).arg1();
  }
}
