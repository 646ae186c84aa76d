package lockstep.lua.realtime;

import java.util.ArrayList;
import java.util.List;
import lockstep.lua.realtime.Client.Implementation;
import org.luaj.vm2.LuaValue;

/** Plays the host: it takes packets from the clients and hands them to all in one order. */
final class Lobby {
  static final String PREFIX = "lsrt";

  /** Those who have not left. */
  final List<Client> clients = new ArrayList<>();

  Lobby(List<Implementation> seats) {
    seats.forEach(implementation -> clients.add(new Client(clients.size(), implementation)));
  }

  void broadcast(int sender, String packet) {
    fire(PREFIX, sender, Bytes.toLua(packet));
  }

  /** Delivers up to so many of the client's packets. */
  void deliver(Client sender, int packets) {
    for (int i = 0; i < packets && !sender.outbox.isEmpty(); i++) {
      broadcast(sender.slot, sender.outbox.remove());
    }
  }

  /** Delivers all that the clients have sent, in the order given. */
  void deliverAll(Client... senders) {
    for (Client sender : senders) {
      deliver(sender, Integer.MAX_VALUE);
    }
  }

  void leave(Client leaver) {
    clients.remove(leaver);
    fire("leave", leaver.slot, LuaValue.NIL);
  }

  void runEverywhere(String statements) {
    clients.forEach(client -> client.run(statements));
  }

  List<String> showEverywhere(String expression) {
    return clients.stream().map(client -> client.show(expression)).toList();
  }

  private void fire(String kind, int slot, LuaValue data) {
    for (Client client : clients) {
      client.call("fire", LuaValue.valueOf(kind), LuaValue.valueOf(slot), data);
    }
  }
}
