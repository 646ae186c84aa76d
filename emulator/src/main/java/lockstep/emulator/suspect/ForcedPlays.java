package lockstep.emulator.suspect;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lockstep.emulator.assumption.Assumed;
import lockstep.emulator.assumption.Assumption;
import lockstep.emulator.assumption.TestRun;
import lockstep.emulator.diagnosis.Divergence;
import lockstep.emulator.engine.LimitReached;
import lockstep.emulator.input.Lobby;
import lockstep.emulator.input.TimedInput;
import lockstep.emulator.match.LiveMatch;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.Setup;
import lockstep.emulator.restraint.KnownDesyncs;
import lockstep.emulator.variation.Site;
import lockstep.emulator.variation.Visit;
import lockstep.lua.host.LimitExceeded;
import org.jspecify.annotations.Nullable;

/** Plays one legal match on for a short while under assumptions. */
final class ForcedPlays {
  private static final int TURNS_AFTER_ASSUMPTION = 5_000 / Lobby.TURN_MILLIS;

  private final Recording legal;
  private final List<TimedInput> inputs;

  /**
   * A forced match where it ended, and the tests that could be turned in it after its last
   * assumption.
   */
  record Played(LiveMatch live, boolean inSync, List<Scout.Opening> tests) {
    Divergence divergence() {
      return Divergence.of(live.recording(), live.match());
    }

    Shown shown() {
      List<Assumed> acted = live.match().assumed();
      int count = acted.isEmpty() ? 0 : acted.get(acted.size() - 1).sitesBefore();
      return new Shown(
          divergence(),
          live.match().visits().stream().limit(count).map(Visit::site).collect(Collectors.toSet()));
    }
  }

  /** A desync, and the sites that its match had reached when the last assumption acted. */
  record Shown(Divergence divergence, Set<Site> sitesBefore) {}

  /** {@code inputs} may go on beyond the recording. */
  ForcedPlays(Recording legal, List<TimedInput> inputs) {
    this.legal = legal;
    this.inputs = inputs;
  }

  /** Null if it met a limit, which in such a match means nothing. */
  @Nullable Played play(
      List<Assumption> assumptions, KnownDesyncs known, Predicate<TestRun> isWanted) {
    return play(
        assumptions,
        assumptions.get(0).turn(),
        assumptions.get(assumptions.size() - 1).turn(),
        known,
        isWanted);
  }

  /** Leaves out each assumption without which the match still has the same effect. */
  Shown withFewest(List<Assumption> assumptions, KnownDesyncs known, Shown shown) {
    long effect = shown.divergence().effectSignature();
    int firstTurn = assumptions.get(0).turn();
    int lastTurn = assumptions.get(assumptions.size() - 1).turn();
    List<Assumption> kept = assumptions;
    Shown best = shown;
    for (Assumption assumption : assumptions) {
      List<Assumption> fewer = kept.stream().filter(other -> !other.equals(assumption)).toList();
      Played played = play(fewer, firstTurn, lastTurn, known, run -> false);
      if (played != null && !played.inSync() && played.divergence().effectSignature() == effect) {
        kept = fewer;
        best = played.shown();
      }
    }
    return best;
  }

  private @Nullable Played play(
      List<Assumption> assumptions,
      int firstTurn,
      int lastTurn,
      KnownDesyncs known,
      Predicate<TestRun> isWanted) {
    Setup setup = legal.setup().withAssumptions(assumptions);
    LiveMatch live = legal.withSetup(setup).replay(known.restraintsFor(setup), inputs, firstTurn);
    Match match = live.match();
    try {
      boolean inSync = true;
      while (inSync && match.isOpen() && match.turn() < firstTurn - 1) {
        inSync = live.playNext(firstTurn - 1);
      }
      Scout scout = Scout.attach(live, run -> match.turn() >= lastTurn && isWanted.test(run));
      int endTurn = lastTurn + TURNS_AFTER_ASSUMPTION;
      while (inSync && match.isOpen() && match.turn() < endTurn) {
        inSync = scout.playNext(endTurn);
      }
      return new Played(live, inSync, scout.tests());
    } catch (LimitReached | LimitExceeded e) {
      return null;
    }
  }
}
