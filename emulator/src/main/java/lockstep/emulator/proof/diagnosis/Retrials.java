package lockstep.emulator.proof.diagnosis;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import lockstep.emulator.game.engine.LimitReached;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.game.variation.Visit;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.Restraints;
import lockstep.lua.host.LimitExceeded;
import lockstep.lua.host.StackEntry;

/**
 * Plays a match again under other restraints, on through any desync, to see whether something still
 * happens.
 */
public final class Retrials {
  private Retrials() {}

  /** What a retrial showed. */
  public enum Answer {
    HAPPENS,
    /** The match came to the same place, and passed it. */
    DOES_NOT_HAPPEN,
    /** The match took a course that avoids the place, which proves nothing. */
    UNKNOWN
  }

  /** Whether the clients still write the effect's state differently. */
  public static Answer ofEffect(Diagnosis diagnosis, Restraints others) {
    Divergence divergence = diagnosis.divergence();
    return lastTurn(diagnosis, divergence.recording().rematch(others, divergence.turn()));
  }

  /** The same, if the other restraints hold only in the effect's turn. */
  public static Answer ofEffectInItsTurn(Diagnosis diagnosis, Restraints others) {
    Divergence divergence = diagnosis.divergence();
    Match match = divergence.replayThrough(divergence.turn() - 1);
    match.restrain(others);
    return lastTurn(diagnosis, match);
  }

  /** An error at one of the author's instructions in one turn. */
  public record ErrorAt(StackEntry place, int turn) {}

  /**
   * Whether one of these clients still raises each error, caught or not. It takes one play for them
   * all.
   */
  public static Map<ErrorAt, Answer> ofErrors(
      Recording recording, Restraints others, List<ErrorAt> errors, Collection<Integer> clients) {
    Map<ErrorAt, Answer> answers = new HashMap<>();
    errors.forEach(error -> answers.put(error, Answer.UNKNOWN));
    NavigableMap<Integer, List<ErrorAt>> byTurn =
        errors.stream()
            .collect(Collectors.groupingBy(ErrorAt::turn, TreeMap::new, Collectors.toList()));
    Match match = recording.rematch(others, byTurn.firstKey());
    match.keepOnly(clients);
    try {
      byTurn.forEach(
          (turn, due) -> {
            match.playUncompared(turn - 1);
            TurnWatch watch =
                TurnWatch.play(match, turn, due.stream().map(ErrorAt::place).toList());
            due.forEach(error -> answers.put(error, watch.answer(error.place())));
          });
    } catch (LimitReached | LimitExceeded e) {
      return answers;
    }
    return answers;
  }

  private static Answer lastTurn(Diagnosis diagnosis, Match match) {
    int turn = diagnosis.divergence().turn();
    List<List<Long>> writes;
    try {
      match.playUncompared(turn - 1);
      writes =
          TracedDivergence.traceTurn(match, turn, false).traces().stream()
              .map(
                  trace -> trace.writesTo(diagnosis.effect().key(), diagnosis.effect().signature()))
              .toList();
    } catch (LimitReached | LimitExceeded e) {
      return Answer.UNKNOWN;
    }
    if (writes.stream().distinct().count() > 1) {
      return Answer.HAPPENS;
    }
    Map<Site, Long> counts =
        match.visits().stream().collect(Collectors.toMap(Visit::site, Visit::count));
    boolean cameThere =
        !writes.isEmpty()
            && writes.get(0).size() == diagnosis.effect().writesOnFirstClient()
            && diagnosis.causes().stream()
                .allMatch(cause -> counts.getOrDefault(cause.site(), 0L) >= cause.count());
    return cameThere ? Answer.DOES_NOT_HAPPEN : Answer.UNKNOWN;
  }
}
