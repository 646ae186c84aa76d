package lockstep.emulator.match;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Something that an input took for granted, and that the map's object data does not confirm.
 *
 * @param clause such as "that 'h000' has the ability 'A000'"
 */
public record Guess(int turn, String clause) {
  /**
   * Whether some inputs guess at what others did not, as when the step that made one legal is cut.
   */
  public static boolean addsAny(List<Guess> guesses, List<Guess> others) {
    Set<String> made = others.stream().map(Guess::clause).collect(Collectors.toSet());
    return guesses.stream().anyMatch(guess -> !made.contains(guess.clause()));
  }
}
