package lockstep.emulator.world.local;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import lockstep.emulator.packaged.PackagedFile;
import lockstep.emulator.state.Rawcode;

/**
 * The names and tooltips of units, items and abilities, which object data would give.
 *
 * <p>The game translates those of its own objects. A map's own objects read the same everywhere.
 */
public final class ObjectTexts {
  /** The aspect that is an object's name. */
  public static final String NAME = "name";

  private static final String UNKNOWN = "Default string";
  private static final Map<String, String> ENGLISH_NAMES = readEnglishNames();

  private ObjectTexts() {}

  /**
   * Asks for the language only if the text depends on it. Different objects have different texts.
   */
  public static String of(int rawcode, String aspect, Supplier<Language> asked) {
    if (rawcode == 0) {
      return "";
    }
    if (!exists(rawcode)) {
      return aspect.equals(NAME) ? UNKNOWN : "Tool tip missing!";
    }
    String id = Rawcode.text(rawcode);
    Language language = isCustom(id) ? Language.ENGLISH : asked.get();
    String english =
        language == Language.ENGLISH && aspect.equals(NAME) ? ENGLISH_NAMES.get(id) : null;
    return english != null ? english : language.word(aspect + id) + " " + id;
  }

  /** Icons are not translated. */
  public static String icon(int rawcode) {
    return exists(rawcode)
        ? "ReplaceableTextures\\CommandButtons\\BTN" + Rawcode.text(rawcode) + ".blp"
        : "";
  }

  private static boolean exists(int rawcode) {
    return Rawcode.looksLikeOne(rawcode);
  }

  /**
   * The editor numbers new objects from {@code h000}. The game's own have digits, if any, only at
   * the end.
   */
  private static boolean isCustom(String id) {
    return Character.isDigit(id.charAt(1)) || Character.isDigit(id.charAt(2));
  }

  private static Map<String, String> readEnglishNames() {
    return new PackagedFile(ObjectTexts.class, "english-names.tsv")
        .text()
        .lines()
        .skip(1)
        .collect(
            Collectors.toUnmodifiableMap(line -> line.substring(0, 4), line -> line.substring(5)));
  }

  /** The stock object with this English name, written in small letters with no spaces; or 0. */
  public static int named(String name) {
    return ENGLISH_NAMES.entrySet().stream()
        .filter(entry -> entry.getValue().replace(" ", "").equalsIgnoreCase(name))
        .mapToInt(entry -> Rawcode.of(entry.getKey()))
        .min()
        .orElse(0);
  }

  /** The name that {@link #named} takes, if it is a common stock object. */
  public static Optional<String> internalName(int rawcode) {
    return Optional.ofNullable(ENGLISH_NAMES.get(Rawcode.text(rawcode)))
        .map(name -> name.replace(" ", "").toLowerCase(Locale.ROOT));
  }
}
