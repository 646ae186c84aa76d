package lockstep.cli.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests the name that was meant. */
public final class Spelling {
  private Spelling() {}

  /** A question that offers the nearest name, or the list of all names if none is near. */
  public static String suggest(String wrong, List<String> names) {
    LevenshteinDistance distance = new LevenshteinDistance(Math.max(2, wrong.length() / 3));
    String typed = wrong.toLowerCase(Locale.ROOT);
    return names.stream()
        .filter(name -> distance.apply(typed, name) >= 0)
        .min(Comparator.comparing(name -> distance.apply(typed, name)))
        .or(() -> names.stream().filter(name -> sharesMost(typed, name)).findFirst())
        .map(name -> "did you mean '" + name + "'?")
        .orElse("expected one of " + String.join(", ", names));
  }

  private static boolean sharesMost(String typed, String name) {
    int length = Math.min(typed.length(), name.length());
    return length >= 4 && (name.contains(typed) || typed.contains(name.substring(0, length - 1)));
  }
}
