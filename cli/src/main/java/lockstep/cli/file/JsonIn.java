package lockstep.cli.file;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Rule;
import org.jspecify.annotations.Nullable;

/**
 * Reads a JSON object of ours. A member that is absent or of the wrong type is named in the error.
 */
public final class JsonIn {
  private static final Pattern ERROR_PLACE = Pattern.compile("at line \\d+ column \\d+");

  private final JsonObject object;
  private final String complaint;
  private final String path;

  private JsonIn(JsonObject object, String complaint, String path) {
    this.object = object;
    this.complaint = complaint;
    this.path = path;
  }

  /** Opens a file and checks its version. {@code kind} is what it should be: "a baseline". */
  public static JsonIn open(Path file, String kind) {
    String complaint = TextFile.name(file) + " is not " + kind + ": ";
    JsonElement document;
    try {
      document = JsonParser.parseString(TextFile.read(file));
    } catch (JsonParseException failure) {
      Matcher place = ERROR_PLACE.matcher(String.valueOf(failure.getMessage()));
      throw new CannotJudge(complaint + "invalid JSON" + (place.find() ? " " + place.group() : ""));
    }
    if (!document.isJsonObject()) {
      throw new CannotJudge(complaint + "it holds no JSON object");
    }
    JsonIn root = new JsonIn(document.getAsJsonObject(), complaint, "");
    Schema.require(TextFile.name(file), root.whole(Schema.KEY));
    return root;
  }

  public boolean has(String key) {
    return object.has(key) && !object.get(key).isJsonNull();
  }

  public String string(String key) {
    return primitive(key, object.get(key), JsonPrimitive::isString, "a string").getAsString();
  }

  public boolean flag(String key) {
    return primitive(key, object.get(key), JsonPrimitive::isBoolean, "true or false")
        .getAsBoolean();
  }

  public double number(String key) {
    double number =
        primitive(key, object.get(key), JsonPrimitive::isNumber, "a number").getAsDouble();
    if (!Double.isFinite(number)) {
      throw wrong(key, "a finite number");
    }
    return number;
  }

  public long whole(String key) {
    if (number(key) != Math.rint(number(key))) {
      throw wrong(key, "a whole number");
    }
    return object.get(key).getAsLong();
  }

  public int natural(String key) {
    if (number(key) < 0 || number(key) > Integer.MAX_VALUE) {
      throw wrong(key, "from 0 to " + Integer.MAX_VALUE);
    }
    return (int) whole(key);
  }

  public Rule rule(String key) {
    return Rule.byId(string(key)).orElseThrow(() -> wrong(key, "the name of a rule"));
  }

  public JsonIn object(String key) {
    return child(key, object.get(key));
  }

  public <T> List<T> list(String key, Function<JsonIn, T> read) {
    return items(key, (name, item) -> read.apply(child(name, item)));
  }

  public List<String> strings(String key) {
    return items(
        key,
        (name, item) -> primitive(name, item, JsonPrimitive::isString, "a string").getAsString());
  }

  /** The error for a member that is not what it should be. */
  public CannotJudge wrong(String key, String expected) {
    return new CannotJudge(complaint + "'" + path + key + "' must be " + expected);
  }

  private <T> List<T> items(String key, BiFunction<String, JsonElement, T> read) {
    if (!(object.get(key) instanceof JsonArray array)) {
      throw wrong(key, "a list");
    }
    return IntStream.range(0, array.size())
        .mapToObj(i -> read.apply(key + "[" + i + "]", array.get(i)))
        .toList();
  }

  private JsonIn child(String key, @Nullable JsonElement value) {
    if (value instanceof JsonObject child) {
      return new JsonIn(child, complaint, path + key + ".");
    }
    throw wrong(key, "an object");
  }

  private JsonPrimitive primitive(
      String key, @Nullable JsonElement value, Predicate<JsonPrimitive> fits, String expected) {
    if (value instanceof JsonPrimitive primitive && fits.test(primitive)) {
      return primitive;
    }
    throw wrong(key, expected);
  }
}
