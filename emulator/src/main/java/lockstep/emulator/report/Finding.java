package lockstep.emulator.report;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One cause, with everything that it led to.
 *
 * @param doubt why the finding is not certain, or null if it is
 * @param message a headline that stands alone
 * @param otherCauses further lines that had to be pinned to remove the effect
 * @param branch for local code, the test at which the clients parted
 * @param effect the earliest effect; the cause itself for a finding that is no desync
 * @param help how to fix it
 * @param replay the text of a replay file that shows it
 */
public record Finding(
    Rule rule,
    Severity severity,
    @Nullable String doubt,
    String message,
    Place cause,
    List<Place> otherCauses,
    @Nullable Place branch,
    Effect effect,
    List<Effect> otherEffects,
    String help,
    Timeline timeline,
    @Nullable String replay) {
  public boolean certain() {
    return doubt == null;
  }

  /** All effects, earliest first. */
  public List<Effect> effects() {
    return Stream.concat(Stream.of(effect), otherEffects.stream()).toList();
  }

  public Finding withSeverity(Severity changed) {
    return new Finding(
        rule,
        changed,
        doubt,
        message,
        cause,
        otherCauses,
        branch,
        effect,
        otherEffects,
        help,
        timeline,
        replay);
  }

  /** This finding with other effects, of which there must be at least one. */
  public Finding withEffects(List<Effect> effects) {
    return new Finding(
        rule,
        severity,
        doubt,
        message,
        cause,
        otherCauses,
        branch,
        effects.get(0),
        List.copyOf(effects.subList(1, effects.size())),
        help,
        timeline,
        replay);
  }

  public Finding withReplay(String text) {
    return new Finding(
        rule,
        severity,
        doubt,
        message,
        cause,
        otherCauses,
        branch,
        effect,
        otherEffects,
        help,
        timeline,
        text);
  }
}
