package lockstep.emulator.game.engine;

import java.util.List;
import java.util.stream.IntStream;

/** Who sits where in a match: one seat for each client, in the clients' order. */
public record Seating(List<Seat> seats) {
  /**
   * A client's player slot, whether it only watches, and whether its user picks a random race where
   * the map allows a choice.
   */
  public record Seat(int player, boolean observer, boolean randomRace) {
    public Seat(int player, boolean observer) {
      this(player, observer, false);
    }
  }

  /** Users in the first slots. */
  public static Seating firstSlots(int clients) {
    return new Seating(
        IntStream.range(0, clients).mapToObj(slot -> new Seat(slot, false)).toList());
  }

  /** The index of each client. */
  public List<Integer> clients() {
    return IntStream.range(0, seats.size()).boxed().toList();
  }

  /** The client that sits in a slot, or -1. */
  public int clientOf(int player) {
    for (int client = 0; client < seats.size(); client++) {
      if (seats.get(client).player() == player) {
        return client;
      }
    }
    return -1;
  }
}
