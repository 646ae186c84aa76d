package lockstep.emulator.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lockstep.emulator.coverage.Marks;
import lockstep.emulator.fuzz.Advance;
import lockstep.emulator.restraint.KnownDesyncs;
import lockstep.emulator.suspect.LegalPlay;
import lockstep.lua.code.Chunk;
import lockstep.lua.host.StackEntry;
import lockstep.lua.host.Tests;

/** Indexes what a search has played for the search for suspects. */
final class LegalPlays {
  private static final int LONGEST_MATCHES = 3;

  private LegalPlays() {}

  static LegalPlay of(List<Schedule.Stretch> stretches, Marks marks, KnownDesyncs known) {
    Map<Chunk, Tests> numbered = new HashMap<>();
    Map<StackEntry, LegalPlay.Moment> firstRuns = new LinkedHashMap<>();
    List<LegalPlay.Moment> ends = new ArrayList<>();
    for (Schedule.Stretch stretch : stretches) {
      for (Advance advance : stretch.advances()) {
        if (advance instanceof Advance.BetterScore better) {
          firstRuns.putIfAbsent(
              numbered.computeIfAbsent(better.chunk(), Tests::of).place(better.test()),
              new LegalPlay.Moment(ends.size(), stretch.recording(), better.turn()));
        }
      }
      ends.add(new LegalPlay.Moment(ends.size(), stretch.recording(), lastTurnWithAll(stretch)));
    }
    ends.sort(Comparator.comparingInt(LegalPlay.Moment::turn).reversed());
    // Code that names a player is tested best in the first lobby, which seats the first slots.
    ends.stream()
        .filter(
            end ->
                end.recording()
                    .setup()
                    .seating()
                    .equals(stretches.get(0).recording().setup().seating()))
        .findFirst()
        .ifPresent(end -> Collections.rotate(ends.subList(0, ends.indexOf(end) + 1), 1));
    return new LegalPlay(marks, firstRuns, ends.stream().limit(LONGEST_MATCHES).toList(), known);
  }

  /** A client that has left could not show what follows from an assumption. */
  private static int lastTurnWithAll(Schedule.Stretch stretch) {
    return stretch.recording().inputs().stream()
        .filter(timed -> timed.input().leaver() >= 0)
        .mapToInt(timed -> timed.turn() - 1)
        .reduce(stretch.lastTurn(), Math::min);
  }
}
