package lockstep.emulator.match.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import lockstep.emulator.game.engine.Seating;
import lockstep.emulator.game.input.JsonInputs;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.input.TimedInput;
import lockstep.emulator.game.variation.Computers;
import lockstep.emulator.game.variation.Shuffle;
import lockstep.emulator.match.Latency;
import lockstep.emulator.match.RestraintPolicy;
import lockstep.emulator.match.Script;
import lockstep.emulator.match.Setup;
import lockstep.emulator.match.Surroundings;
import lockstep.lua.code.Chunk;
import org.jspecify.annotations.Nullable;

/** A replay as its file spells it, in today's schema. */
record ReplayFile(
    String format,
    int schema,
    String map,
    String finding,
    long seed,
    Shuffle order,
    boolean dev,
    double until,
    boolean unusual,
    Latency latency,
    RestraintPolicy restraint,
    List<SeatEntry> seats,
    List<ScriptEntry> scripts,
    List<AssumptionEntry> assumptions,
    List<JsonObject> inputs,
    @Nullable PreludeEntry prelude) {
  static final String FORMAT = "lockstep-replay";
  static final int SCHEMA = 3;

  private static final int MAX_SEATS = 24;
  private static final double MAX_SECONDS = 366 * 86_400;
  private static final String AT = "at";

  record SeatEntry(
      int player, boolean observer, @Nullable Boolean randomRace, Map<String, String> files) {}

  record ScriptEntry(double at, String name, String code) {
    static ScriptEntry of(Script script) {
      return new ScriptEntry(seconds(script.turn()), script.chunk().name(), codeOf(script.chunk()));
    }

    Script compile() {
      return Script.compile(turn(at, AT), name, code.getBytes(UTF_8));
    }
  }

  record PreludeEntry(String name, String code) {}

  static ReplayFile of(Replay replay) {
    Setup setup = replay.setup();
    Chunk prelude = setup.prelude();
    return new ReplayFile(
        FORMAT,
        SCHEMA,
        replay.map(),
        replay.finding(),
        setup.seed(),
        setup.shuffle(),
        setup.dev(),
        seconds(replay.lastTurn()),
        setup.computers().unusual(),
        setup.surroundings().latency(),
        setup.restraintPolicy(),
        IntStream.range(0, setup.seating().seats().size())
            .mapToObj(client -> seatOf(setup, client))
            .toList(),
        setup.scripts().stream().map(ScriptEntry::of).toList(),
        setup.assumptions().stream().map(AssumptionEntry::of).toList(),
        replay.inputs().stream().map(ReplayFile::write).toList(),
        prelude == null ? null : new PreludeEntry(prelude.name(), codeOf(prelude)));
  }

  /** Throws {@link IllegalArgumentException}, saying what is wrong, if it is no replay. */
  Replay toReplay() {
    Setup setup =
        new Setup(
            seed,
            toSeating(),
            order,
            dev,
            scripts.stream()
                .map(ScriptEntry::compile)
                .sorted(Comparator.comparingInt(Script::turn))
                .toList(),
            new Surroundings(latency, toComputers()),
            restraint,
            prelude == null
                ? null
                : Script.compilePrelude(prelude.name(), prelude.code().getBytes(UTF_8)),
            assumptions.stream().map(AssumptionEntry::toAssumption).toList());
    List<TimedInput> timed =
        inputs.stream()
            .map(ReplayFile::read)
            .sorted(Comparator.comparingInt(TimedInput::turn))
            .toList();
    return new Replay(map, finding, setup, turn(until, "until"), timed);
  }

  private static String codeOf(Chunk chunk) {
    return new String(chunk.source(), UTF_8);
  }

  private static SeatEntry seatOf(Setup setup, int client) {
    Seating.Seat seat = setup.seating().seats().get(client);
    Map<String, String> files = setup.computers().files().getOrDefault(client, Map.of());
    return new SeatEntry(seat.player(), seat.observer(), seat.randomRace(), new TreeMap<>(files));
  }

  private Computers toComputers() {
    Map<Integer, Map<String, String>> disks = new HashMap<>();
    for (int client = 0; client < seats.size(); client++) {
      if (!seats.get(client).files().isEmpty()) {
        disks.put(client, Map.copyOf(seats.get(client).files()));
      }
    }
    return new Computers(unusual, Map.copyOf(disks));
  }

  private Seating toSeating() {
    seats.forEach(seat -> within(seat.player(), "player", 0, MAX_SEATS - 1));
    if (seats.isEmpty()
        || seats.stream().map(SeatEntry::player).distinct().count() < seats.size()) {
      throw new IllegalArgumentException("'seats' must list one or more different players");
    }
    return new Seating(
        seats.stream()
            .map(
                seat ->
                    new Seating.Seat(
                        seat.player(), seat.observer(), Boolean.TRUE.equals(seat.randomRace())))
            .toList());
  }

  private static JsonObject write(TimedInput timed) {
    JsonObject json = new JsonObject();
    json.addProperty(AT, seconds(timed.turn()));
    JsonInputs.write(timed.input()).asMap().forEach(json::add);
    return json;
  }

  private static TimedInput read(JsonObject json) {
    double at =
        json.remove(AT) instanceof JsonPrimitive time && time.isNumber()
            ? time.getAsDouble()
            : Double.NaN;
    return new TimedInput(turn(at, AT), JsonInputs.read(json));
  }

  static double seconds(int turn) {
    return turn * (double) Lobby.TURN_MILLIS / 1000;
  }

  static int turn(double seconds, String key) {
    return (int) Math.round(within(seconds, key, 0, MAX_SECONDS) * 1000 / Lobby.TURN_MILLIS);
  }

  static double within(double value, String key, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          "'" + key + "' must be a number from " + (long) min + " to " + (long) max);
    }
    return value;
  }
}
