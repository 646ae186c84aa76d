package lockstep.emulator.replay;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import lockstep.emulator.engine.Seating;
import lockstep.emulator.input.JsonInputs;
import lockstep.emulator.input.Lobby;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.match.Script;
import lockstep.emulator.match.Setup;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.variation.Shuffle;

/** Replays as JSON text. Every version that was ever written must stay readable. */
public final class ReplayFormat {
  private static final String FORMAT = "lockstep-replay";
  private static final int VERSION = 1;
  private static final int MAX_SEATS = 24;
  private static final double MAX_SECONDS = 366 * 86_400;

  private ReplayFormat() {}

  /** One line for each field, and for each seat, script and input. */
  public static String write(Replay replay) {
    Gson gson = new GsonBuilder().disableHtmlEscaping().create();
    Setup setup = replay.setup();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", FORMAT);
    fields.put("schema", VERSION);
    fields.put("map", replay.map());
    fields.put("finding", replay.finding());
    fields.put("seed", setup.seed());
    fields.put("order", setup.shuffle().name().toLowerCase(Locale.ROOT));
    fields.put("dev", setup.dev());
    fields.put("until", seconds(replay.lastTurn()));
    fields.put("seats", setup.seating().seats().stream().map(ReplayFormat::write).toList());
    fields.put("scripts", setup.scripts().stream().map(ReplayFormat::write).toList());
    fields.put("inputs", replay.inputs().stream().map(ReplayFormat::write).toList());
    return fields.entrySet().stream()
        .map(
            field ->
                "  "
                    + gson.toJson(field.getKey())
                    + ": "
                    + (field.getValue() instanceof List<?> list && !list.isEmpty()
                        ? list.stream()
                            .map(gson::toJson)
                            .collect(Collectors.joining(",\n    ", "[\n    ", "\n  ]"))
                        : gson.toJson(field.getValue())))
        .collect(Collectors.joining(",\n", "{\n", "\n}\n"));
  }

  /**
   * Throws {@link CannotJudge}, naming the file, if the text is no replay that this release reads.
   */
  public static Replay read(String text, String fileName) {
    try {
      if (!(JsonParser.parseString(text) instanceof JsonObject json)
          || !new JsonPrimitive(FORMAT).equals(json.get("format"))) {
        throw new CannotJudge(fileName + " is not a lockstep replay");
      }
      int version = (int) number(json, "schema", 1, Integer.MAX_VALUE);
      if (version > VERSION) {
        throw new CannotJudge(
            fileName
                + " is a replay of format version "
                + version
                + ", and this lockstep reads up to version "
                + VERSION
                + ": upgrade lockstep");
      }
      return read(json);
    } catch (JsonParseException e) {
      throw new CannotJudge(fileName + " is not a lockstep replay: it is not valid JSON");
    } catch (IllegalArgumentException e) {
      throw new CannotJudge(fileName + " is a damaged replay: " + e.getMessage());
    }
  }

  private static Replay read(JsonObject json) {
    List<Seating.Seat> seats =
        objects(json, "seats").stream()
            .map(
                seat ->
                    new Seating.Seat(
                        (int) number(seat, "player", 0, MAX_SEATS - 1), flag(seat, "observer")))
            .toList();
    if (seats.isEmpty()
        || seats.stream().map(Seating.Seat::player).distinct().count() < seats.size()) {
      throw new IllegalArgumentException("'seats' must list one or more different players");
    }
    String order = primitive(json, "order").getAsString();
    Shuffle shuffle =
        Arrays.stream(Shuffle.values())
            .filter(value -> value.name().equalsIgnoreCase(order))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException("'order' must be all, hash or objects"));
    List<Script> scripts =
        objects(json, "scripts").stream()
            .map(
                script ->
                    Script.compile(
                        turn(script, "at"),
                        primitive(script, "name").getAsString(),
                        primitive(script, "code").getAsString().getBytes(StandardCharsets.UTF_8)))
            .sorted(Comparator.comparingInt(Script::turn))
            .toList();
    List<TimedInput> inputs =
        objects(json, "inputs").stream()
            .map(ReplayFormat::readInput)
            .sorted(Comparator.comparingInt(TimedInput::turn))
            .toList();
    Setup setup =
        new Setup(
            (long) number(json, "seed", 0, Integer.MAX_VALUE),
            new Seating(seats),
            shuffle,
            flag(json, "dev"),
            scripts);
    return new Replay(
        primitive(json, "map").getAsString(),
        json.has("finding") ? primitive(json, "finding").getAsString() : "",
        setup,
        turn(json, "until"),
        inputs);
  }

  private static TimedInput readInput(JsonObject json) {
    int turn = turn(json, "at");
    json.remove("at");
    return new TimedInput(turn, JsonInputs.read(json));
  }

  private static JsonObject write(Seating.Seat seat) {
    JsonObject json = new JsonObject();
    json.addProperty("player", seat.player());
    if (seat.observer()) {
      json.addProperty("observer", true);
    }
    return json;
  }

  private static JsonObject write(Script script) {
    JsonObject json = at(script.turn());
    json.addProperty("name", script.chunk().name());
    json.addProperty("code", new String(script.chunk().source(), StandardCharsets.UTF_8));
    return json;
  }

  private static JsonObject write(TimedInput timed) {
    JsonObject json = at(timed.turn());
    JsonInputs.write(timed.input()).asMap().forEach(json::add);
    return json;
  }

  private static JsonObject at(int turn) {
    JsonObject json = new JsonObject();
    json.addProperty("at", seconds(turn));
    return json;
  }

  private static double seconds(int turn) {
    return turn * (double) Lobby.TURN_MILLIS / 1000;
  }

  private static int turn(JsonObject json, String key) {
    return (int) Math.round(number(json, key, 0, MAX_SECONDS) * 1000 / Lobby.TURN_MILLIS);
  }

  private static double number(JsonObject json, String key, double min, double max) {
    JsonPrimitive value = primitive(json, key);
    if (!value.isNumber() || !(value.getAsDouble() >= min && value.getAsDouble() <= max)) {
      throw new IllegalArgumentException(
          "'" + key + "' must be a number from " + (long) min + " to " + (long) max);
    }
    return value.getAsDouble();
  }

  private static boolean flag(JsonObject json, String key) {
    if (json.has(key) && !primitive(json, key).isBoolean()) {
      throw new IllegalArgumentException("'" + key + "' must be true or false");
    }
    return json.has(key) && json.get(key).getAsBoolean();
  }

  private static JsonPrimitive primitive(JsonObject json, String key) {
    if (json.get(key) instanceof JsonPrimitive value) {
      return value;
    }
    throw new IllegalArgumentException("'" + key + "' is missing or not a plain value");
  }

  private static List<JsonObject> objects(JsonObject json, String key) {
    if (json.get(key) instanceof JsonArray array
        && array.asList().stream().allMatch(JsonElement::isJsonObject)) {
      return array.asList().stream().map(JsonElement::getAsJsonObject).toList();
    }
    throw new IllegalArgumentException("'" + key + "' is missing or not a list of objects");
  }
}
