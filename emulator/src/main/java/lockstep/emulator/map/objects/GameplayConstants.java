package lockstep.emulator.map.objects;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The numbers of war3mapMisc.txt, which holds those that differ from the game's. */
public final class GameplayConstants {
  /** Those of a script that came without its map. */
  public static final GameplayConstants UNKNOWN = new GameplayConstants(false, Map.of());

  /** Those of a map that changes none. */
  public static final GameplayConstants STOCK = new GameplayConstants(true, Map.of());

  private static final Pattern NUMBERS = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)");

  private final boolean known;
  private final Map<String, List<Float>> values;

  private GameplayConstants(boolean known, Map<String, List<Float>> values) {
    this.known = known;
    this.values = values;
  }

  /** These, with the settings of a file's {@code [Misc]} section over them. */
  public GameplayConstants with(String file) throws DamagedData {
    Map<String, List<Float>> read = new HashMap<>(values);
    boolean inMisc = false;
    List<String> lines = file.lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index).replaceFirst("//.*", "").strip();
      int equals = line.indexOf('=');
      if (line.indexOf(0) >= 0) {
        throw new DamagedData("at line " + (index + 1) + ", it is no text");
      } else if (line.startsWith("[")) {
        inMisc = line.equalsIgnoreCase("[Misc]");
      } else if (inMisc && equals > 0) {
        read.put(key(line.substring(0, equals)), numbers(line.substring(equals + 1)));
      } else if (inMisc && !line.isEmpty() && !line.startsWith(";")) {
        throw new DamagedData("at line " + (index + 1) + ", a setting has no '='");
      }
    }
    return new GameplayConstants(true, read);
  }

  /** Whether a constant that is not set here has the game's value. */
  public boolean areKnown() {
    return known;
  }

  public float number(String name, float fallback) {
    List<Float> numbers = table(name);
    return numbers.isEmpty() ? fallback : numbers.get(0);
  }

  /** Empty if the map does not set it. */
  public List<Float> table(String name) {
    return values.isEmpty() ? List.of() : values.getOrDefault(key(name), List.of());
  }

  private static String key(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }

  private static List<Float> numbers(String list) {
    return Stream.of(list.replace("\"", "").split(","))
        .map(String::strip)
        .takeWhile(NUMBERS.asMatchPredicate())
        .map(Float::valueOf)
        .filter(Float::isFinite)
        .toList();
  }
}
