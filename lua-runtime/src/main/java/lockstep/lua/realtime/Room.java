package lockstep.lua.realtime;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;

/**
 * One client's end of the network, shared by its collections. The network must hand every packet to
 * every room, the sender's too, in one order that keeps each sender's own. Every client creates the
 * same collections, by name, before the first write to them arrives.
 */
public final class Room {
  /** Slots run from 0 to one less than this. */
  public static final int SLOTS = 32;

  /** A collection's reading of the messages that carry its name. */
  interface Receiver {
    /** Whether the write took effect; {@code own} is true for the echo of this client's write. */
    boolean apply(Operation message, int writer, boolean own);
  }

  private record Awaited(String message, @Nullable Consumer<Boolean> callback) {}

  private final int localSlot;
  private final Consumer<LuaString> network;
  private final Packets packets = new Packets();
  private final Map<Model, Receiver> receivers = new HashMap<>();
  private final Queue<Awaited> awaited = new ArrayDeque<>();

  /** The network takes packets of at most 255 printable bytes, and delivers them later. */
  public Room(int localSlot, Consumer<LuaString> network) {
    this.localSlot = checkSlot(localSlot);
    this.network = network;
  }

  /** Takes the next packet in the host's order. Whatever is malformed is dropped. */
  public void receive(int sender, LuaString packet) {
    String text = packets.join(checkSlot(sender), Bytes.of(packet));
    Operation message = text == null ? null : Operation.parse(text);
    Receiver receiver = message == null ? null : receivers.get(message.collection());
    if (message == null || receiver == null) {
      return;
    }
    Awaited oldest = awaited.peek();
    boolean own = sender == localSlot && oldest != null && oldest.message().equals(text);
    Consumer<Boolean> callback = own ? awaited.remove().callback() : null;
    boolean accepted = receiver.apply(message, sender, own);
    if (callback != null) {
      callback.accept(accepted);
    }
  }

  /** Drops what a player who has left had only partly sent. */
  public void leave(int slot) {
    packets.forget(slot);
  }

  int localSlot() {
    return localSlot;
  }

  /** Routes a name's messages to the receiver, and gives the name as messages carry it. */
  Model open(LuaString name, Receiver receiver) {
    Model address = Model.of(name);
    if (receivers.putIfAbsent(address, receiver) != null) {
      throw new IllegalArgumentException(
          "a realtime collection named '" + Text.decode(name) + "' exists already");
    }
    return address;
  }

  void send(Model collection, char operation, Model... fields) {
    send(new Operation(collection, operation, List.of(fields)), null);
  }

  void send(Operation message, @Nullable Consumer<Boolean> callback) {
    String text = message.text();
    List<String> parts = Packets.split(text);
    awaited.add(new Awaited(text, callback));
    parts.forEach(part -> network.accept(Bytes.toLua(part)));
  }

  private static int checkSlot(int slot) {
    if (slot < 0 || slot >= SLOTS) {
      throw new IllegalArgumentException("no such slot: " + slot);
    }
    return slot;
  }
}
