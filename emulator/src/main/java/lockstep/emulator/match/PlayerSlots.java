package lockstep.emulator.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lockstep.emulator.core.state.Constant;
import lockstep.emulator.core.state.Entity;
import lockstep.emulator.core.state.Fingerprint;
import lockstep.emulator.game.engine.Seating;
import lockstep.emulator.game.natives.Call;
import lockstep.emulator.game.natives.Dispatcher;
import lockstep.emulator.game.variation.Shuffle;
import lockstep.lua.code.Chunk;
import org.jspecify.annotations.Nullable;

/** The player slots that a map's {@code config} offers, and the seating of clients in them. */
public final class PlayerSlots {
  private static final int COUNT = 24;

  /** One match in so many seats an observer. */
  private static final int OBSERVER_PERIOD = 4;

  /** One match in so many may leave the first slot empty. */
  private static final int HOSTLESS_PERIOD = 5;

  private static final int MATCHES_PER_PACK = 20;

  private final List<Integer> users;
  private final List<Integer> spare;

  private PlayerSlots(List<Integer> users, List<Integer> spare) {
    this.users = users;
    this.spare = spare;
  }

  /** Loads the map on a client of its own, as the game does for the lobby, and reads its slots. */
  public static PlayerSlots survey(Program program, boolean dev, @Nullable Chunk prelude) {
    Setup setup =
        new Setup(0, Seating.firstSlots(1), Shuffle.HASH, dev, List.of()).withPrelude(prelude);
    Client client =
        new Match(program, setup, Restraints.NONE, new RecordedFeed(List.of())).clients().get(0);
    Map<Integer, Constant> controllers = new TreeMap<>();
    client
        .dispatcher()
        .observe(
            new Dispatcher.Observer() {
              @Override
              public void entered(Call call) {
                Entity player =
                    call.declaration().name().equals("SetPlayerController")
                        ? call.entity(0, Entity.class)
                        : null;
                Constant controller = player == null ? null : call.constant(1);
                if (player != null && controller != null && player.birth() <= COUNT) {
                  controllers.put(player.birth() - 1, controller);
                }
              }

              @Override
              public void left() {}
            });
    client.configure();
    Constant user = Constant.named("MAP_CONTROL_USER");
    List<Integer> users =
        controllers.keySet().stream().filter(slot -> user.equals(controllers.get(slot))).toList();
    // An observer takes a slot that the map does not use or, failing that, a computer's.
    List<Integer> spare =
        IntStream.range(0, COUNT)
            .boxed()
            .filter(slot -> !users.contains(slot))
            .sorted(Comparator.comparing(controllers::containsKey))
            .toList();
    return new PlayerSlots(users, spare);
  }

  public int userCount() {
    return users.size();
  }

  /** Whether the map is for one player, so that every other client is an observer. */
  public boolean isSinglePlayer() {
    return users.size() == 1;
  }

  /**
   * The first match seats users in the first slots; later ones vary which, and their races, and
   * some seat an observer.
   */
  public Seating seat(int clients, int matchIndex, long runSeed) {
    if (users.isEmpty()) {
      return Seating.firstSlots(clients);
    }
    boolean watched =
        matchIndex % OBSERVER_PERIOD == OBSERVER_PERIOD - 1 && clients > 1 && !spare.isEmpty();
    int userCount = Math.min(users.size(), watched ? clients - 1 : clients);
    List<Integer> taken = matchIndex == 0 ? users : dealt(clients, matchIndex, runSeed);
    Stream<Seating.Seat> players =
        taken.stream()
            .limit(userCount)
            .sorted()
            .map(slot -> new Seating.Seat(slot, false, matchIndex > 0));
    Stream<Seating.Seat> observers =
        spare.stream().limit((long) clients - userCount).map(slot -> new Seating.Seat(slot, true));
    return new Seating(Stream.concat(players, observers).toList());
  }

  /**
   * The user slots in the order in which a match takes them. Matches deal from one shuffled pack,
   * so that a run soon seats every slot. The host of a real lobby is mostly in the first, and many
   * maps let only that player choose the mode.
   */
  private List<Integer> dealt(int clients, int matchIndex, long runSeed) {
    List<Integer> pack = new ArrayList<>(users.subList(1, users.size()));
    Collections.shuffle(pack, new Random(Fingerprint.mix(runSeed, matchIndex / MATCHES_PER_PACK)));
    int earlier = matchIndex % MATCHES_PER_PACK;
    Collections.rotate(pack, earlier / OBSERVER_PERIOD - earlier * (clients - 1));
    boolean hostless = matchIndex % HOSTLESS_PERIOD == HOSTLESS_PERIOD - 1;
    pack.add(hostless ? pack.size() : 0, users.get(0));
    return pack;
  }
}
