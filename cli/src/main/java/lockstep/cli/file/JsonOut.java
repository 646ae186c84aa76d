package lockstep.cli.file;

import static java.util.stream.Collectors.joining;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import lockstep.cli.text.Visible;
import org.jspecify.annotations.Nullable;

/** Builds a JSON object, with its members in the order given and the null ones left out. */
public final class JsonOut {
  private final JsonObject object = new JsonObject();

  public JsonOut put(String key, @Nullable String value) {
    object.addProperty(key, value);
    return this;
  }

  public JsonOut put(String key, Number value) {
    object.addProperty(key, value);
    return this;
  }

  public JsonOut put(String key, boolean value) {
    object.addProperty(key, value);
    return this;
  }

  public JsonOut put(String key, @Nullable JsonOut value) {
    object.add(key, value == null ? null : value.object);
    return this;
  }

  public <T> JsonOut list(String key, List<T> items, Function<T, JsonOut> write) {
    JsonArray array = new JsonArray();
    items.forEach(item -> array.add(write.apply(item).object));
    object.add(key, array);
    return this;
  }

  public JsonOut list(String key, JsonOut only) {
    return list(key, List.of(only), Function.identity());
  }

  public JsonOut strings(String key, List<String> items) {
    JsonArray array = new JsonArray();
    items.forEach(array::add);
    object.add(key, array);
    return this;
  }

  /** The document, which is safe to print: active characters are JSON escapes. */
  public String text() {
    String json =
        new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(object);
    return Visible.escape(json, JsonOut::escape) + "\n";
  }

  private static String escape(String character) {
    // Gson has escaped the line breaks inside strings, so those that remain are layout.
    if (character.equals("\n")) {
      return character;
    }
    return character
        .chars()
        .mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit))
        .collect(joining());
  }
}
