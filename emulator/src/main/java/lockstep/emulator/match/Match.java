package lockstep.emulator.match;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputNote;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.input.TimedInput;
import lockstep.emulator.game.variation.Caller;
import lockstep.emulator.game.variation.Machine;
import lockstep.emulator.game.variation.Numbering;
import lockstep.emulator.game.variation.Variations;
import lockstep.emulator.game.variation.Visit;
import lockstep.emulator.game.variation.Visits;
import lockstep.emulator.game.world.World;
import lockstep.emulator.map.coverage.Marks;
import lockstep.emulator.match.assumption.Assumed;
import lockstep.emulator.match.assumption.Assumption;
import lockstep.emulator.match.assumption.Assumptions;
import lockstep.emulator.match.waste.Leak;
import lockstep.emulator.match.waste.LeakMeter;
import lockstep.lua.code.Opcode;
import lockstep.lua.host.StackEntry;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;

/**
 * Several clients in lockstep.
 *
 * <p>Turn 0 starts the map. On each later turn the clients' clocks advance 25 ms, the feed delivers
 * what is due, and their digests are compared. Turns on which nothing is due are skipped.
 */
public final class Match implements Lobby {
  static final long TURN_MICROS = TURN_MILLIS * 1000L;

  private final Program program;

  private final Feed feed;
  private final Visits visits;
  private final Numbering numbering = new Numbering();
  private final Observations observations = new Observations();
  private final List<InputNote> inputs = new ArrayList<>();
  private final List<Client> clients = new ArrayList<>();
  private final Assumptions assumptions;
  private final Setup setup;
  private final LeakMeter leakMeter;
  private Restraints restraints;
  private @Nullable Client leader;
  private List<Integer> players = List.of();
  private int turn = -1;
  private long agreedDigest;
  private long digestBeforeTurn;

  public Match(Program program, Setup setup, Restraints restraints, Feed feed) {
    this.program = program;
    this.setup = setup;
    this.feed = feed;
    this.restraints = restraints;
    this.visits = new Visits(restraints.pins());
    this.assumptions = new Assumptions(visits);
    for (int index = 0; index < setup.seating().seats().size(); index++) {
      clients.add(new Client(this, index, restraints.mutes()));
    }
    Client first = clients.get(0);
    this.leakMeter = new LeakMeter(first.world(), first.scriptRunner());
    observations.costs().measure(first.engine(), program);
    countHeads();
  }

  /** The turn that is being played or was played last; -1 before the start. */
  public int turn() {
    return turn;
  }

  /** All clients, those that have left included. */
  public List<Client> clients() {
    return Collections.unmodifiableList(clients);
  }

  public List<Client> playing() {
    return clients.stream().filter(Client::isPlaying).toList();
  }

  /** Whether any client is left. */
  public boolean isOpen() {
    return leader != null;
  }

  public Collection<Visit> visits() {
    return visits.all();
  }

  public Observations observations() {
    visits.all().forEach(observations::reached);
    return observations;
  }

  /** The code that it has reached. */
  public Marks marks() {
    return observations.marks();
  }

  /** The script errors and other remarks so far, oldest first. */
  public Collection<Observations.Remark> remarks() {
    return observations.remarks();
  }

  /** Whether it has a remark with this key of {@link Observations#callbackErrors}. */
  public boolean hasRemark(Object key) {
    return observations.hasRemark(key);
  }

  /** The inputs that a live feed has delivered, oldest first. */
  public List<InputNote> inputs() {
    return List.copyOf(inputs);
  }

  void note(Input input, boolean scripted) {
    inputs.add(InputNote.of(new TimedInput(turn, input), scripted, this));
  }

  public List<Leak> leaks() {
    return leakMeter.leaks();
  }

  /** What it has cost to play so far, in Lua steps. */
  public long work() {
    return clients.stream().mapToLong(client -> client.engine().lua().spentSteps()).sum();
  }

  /** The digest at the end of the last turn on which all clients agreed. */
  public long agreedDigest() {
    return agreedDigest;
  }

  /** Whether a pin or a mute has made the map play otherwise than it could in the game. */
  public boolean isAltered() {
    return visits.isAltered()
        || clients.stream().anyMatch(client -> client.dispatcher().hasDropped());
  }

  public Restraints restraints() {
    return restraints;
  }

  /**
   * The assumptions that have acted, oldest first. With any, it is in a state that the game may
   * never have.
   */
  public List<Assumed> assumed() {
    return assumptions.acted();
  }

  /** From now on these restraints hold, in place of its own. */
  public void restrain(Restraints others) {
    restraints = others;
    visits.apply(others.pins());
    clients.forEach(client -> client.dispatcher().mute(others.mutes()));
  }

  /** From now on only these clients play, and do not notice. It is for a feed that is recorded. */
  public void keepOnly(Collection<Integer> indexes) {
    clients.stream()
        .filter(client -> !indexes.contains(client.index()))
        .forEach(client -> client.leaveIfSeatedAt(client.player()));
  }

  /** Whether it would have played alike so far under other restraints. */
  public boolean isUnaffectedBy(Restraints others) {
    return visits.isUnaffectedBy(others.pins())
        && Stream.concat(
                others.mutes().beyond(restraints.mutes()),
                restraints.mutes().beyond(others.mutes()))
            .noneMatch(mute -> mayHaveRun(mute.place()));
  }

  private boolean mayHaveRun(StackEntry place) {
    int opcode = Lua.GET_OPCODE(place.code().code[place.pc()]);
    boolean isMarked = opcode == Opcode.CALL || opcode == Opcode.TAILCALL;
    return !program.isMapCode(place.code().chunk())
        || observations.marks().reached(place.code(), isMarked ? place.pc() : 0);
  }

  /** Plays up to and including {@code lastTurn}, whether the clients agree or not. */
  public void playUncompared(int lastTurn) {
    playThrough(
        lastTurn,
        latest -> {
          playNext(latest);
          return true;
        },
        () -> false);
  }

  /**
   * Plays up to and including {@code lastTurn}. Stops, and gives false, after a turn that ends in a
   * desync.
   */
  public boolean playThrough(int lastTurn) {
    return playThrough(lastTurn, this::playNext, () -> false);
  }

  /**
   * The same, for a caller that has work to do around each turn.
   *
   * @param playTurn stands for {@link #playNext}, and calls it once
   * @param isDone is asked before each turn, and ends the play early
   */
  public boolean playThrough(int lastTurn, IntPredicate playTurn, BooleanSupplier isDone) {
    while (turn < lastTurn && isOpen() && !isDone.getAsBoolean()) {
      if (!playTurn.test(lastTurn)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Plays the next turn on which something is due, or {@code latestTurn}; false if it ends in a
   * desync.
   */
  public boolean playNext(int latestTurn) {
    digestBeforeTurn = agreedDigest;
    turn = turn < 0 ? 0 : Math.max(turn + 1, Math.min(latestTurn, nextBusyTurn()));
    List<Assumption> due =
        setup.assumptions().isEmpty()
            ? List.of()
            : setup.assumptions().stream().filter(assumption -> assumption.turn() == turn).toList();
    return due.isEmpty()
        ? playTurn()
        : assumptions.during(this::playTurn, due, playing().stream().map(Client::world).toList());
  }

  private boolean playTurn() {
    for (Client client : clients) {
      if (client.isPlaying()) {
        client.beginTurn(turn);
      }
    }
    return playOn();
  }

  /** Ends the current turn, or ends it again after the feed was given more; false on a desync. */
  public boolean playOn() {
    agreedDigest = digestBeforeTurn;
    feed.deliver(this);
    return compare();
  }

  @Override
  public World world() {
    return Objects.requireNonNull(leader).world();
  }

  @Override
  public @Nullable World worldOf(int player) {
    int index = setup.seating().clientOf(player);
    return index >= 0 && clients.get(index).isPlaying() ? clients.get(index).world() : null;
  }

  @Override
  public List<Integer> players() {
    return players;
  }

  /** Works out who is still in the match, which the fuzzer asks many times for each input. */
  void countHeads() {
    List<Integer> users = new ArrayList<>();
    leader = null;
    for (Client client : clients) {
      if (client.isPlaying()) {
        leader = leader == null ? client : leader;
        if (!setup.seating().seats().get(client.index()).observer()) {
          users.add(client.player());
        }
      }
    }
    players = List.copyOf(users);
  }

  void forEachClient(Consumer<Client> action) {
    for (Client client : clients) {
      if (client.isPlaying()) {
        action.accept(client);
      }
    }
  }

  /** The first client that is still in the match. */
  @Nullable Client leader() {
    return leader;
  }

  Program program() {
    return program;
  }

  Setup setup() {
    return setup;
  }

  Feed feed() {
    return feed;
  }

  public Numbering numbering() {
    return numbering;
  }

  /** The record of observations, without the sites, which are added when it is handed out. */
  Observations notes() {
    return observations;
  }

  Variations variationsOf(int index, Caller caller) {
    return new Variations(machineOf(index), machineOf(0), visits, caller);
  }

  private Machine machineOf(int index) {
    return new Machine(
        index, setup.seating().seats().get(index).player(), setup.seed(), setup.computers());
  }

  private int nextBusyTurn() {
    long next = Math.min(feed.nextTurn(turn + 1), Assumptions.nextTurn(setup.assumptions(), turn));
    for (Client client : clients) {
      if (client.isPlaying()) {
        next = Math.min(next, (client.engine().scheduler().nextMicros() - 1) / TURN_MICROS + 1);
      }
    }
    return (int) next;
  }

  private boolean compare() {
    if (leader == null) {
      return true;
    }
    for (Client client : clients) {
      if (client.isPlaying() && client.digest() != leader.digest()) {
        return false;
      }
    }
    agreedDigest = leader.digest();
    return true;
  }
}
