package lockstep.cli.file;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lockstep.cli.text.Visible;
import lockstep.emulator.report.CannotJudge;

/**
 * Records as JSON documents. Keys stand in the order of the components. One that may be null is
 * optional, and is left out when it is.
 */
public final class Json {
  private static final Pattern ERROR_PLACE = Pattern.compile("at line \\d+ column \\d+");
  private static final Gson GSON =
      new GsonBuilder()
          .setPrettyPrinting()
          .disableHtmlEscaping()
          .setFieldNamingStrategy(field -> JsonKeys.of(field.getDeclaringClass(), field.getName()))
          .registerTypeAdapterFactory(new JsonAdapters())
          .create();

  private Json() {}

  /** The document, which is safe to print: active characters are JSON escapes. */
  public static String text(Record document) {
    return Visible.escape(GSON.toJson(document), Json::escape) + "\n";
  }

  /**
   * Reads a file of ours, unless its version is too new.
   *
   * @param kind what it should be: "a baseline"
   */
  public static <T extends Record> T read(Path file, String kind, Class<T> type) {
    String complaint = TextFile.name(file) + " is not " + kind + ": ";
    try {
      JsonElement document = JsonParser.parseString(TextFile.read(file));
      if (!(document instanceof JsonObject root)) {
        throw new CannotJudge(complaint + "it holds no JSON object");
      }
      JsonShape shape = new JsonShape(complaint);
      shape.check(root.get(Schema.KEY), long.class, Schema.KEY);
      Schema.require(TextFile.name(file), root.get(Schema.KEY).getAsLong());
      shape.check(root, type, "");
      return GSON.fromJson(root, type);
    } catch (JsonParseException | NumberFormatException failure) {
      Matcher place = ERROR_PLACE.matcher(String.valueOf(failure.getMessage()));
      throw new CannotJudge(complaint + "invalid JSON" + (place.find() ? " " + place.group() : ""));
    }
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
