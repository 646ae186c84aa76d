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

/** Plays one legal match on for a short while under assumptions. */
final class ForcedPlays {
  private static final int MAX_TURNS_AFTER = 5_000 / Lobby.TURN_MILLIS;

  /**
   * On a busy map a play ends sooner, once a message has had time to arrive and this work is done.
   */
  private static final int MIN_TURNS_AFTER = 12;

  private static final long WORK_AFTER = 2_000_000;

  private final Recording legal;
  private final List<TimedInput> inputs;

  /** A limit means nothing in a forced match. */
  enum Ending {
    IN_SYNC,
    DESYNC,
    LIMIT
  }

  /** A forced match where it ended, and the tests that could be turned in it. */
  record Played(LiveMatch live, Ending ending, List<Scout.Opening> tests) {
    Match match() {
      return live.match();
    }

    Divergence divergence() {
      return Divergence.of(live.recording(), match());
    }

    boolean hasEffect(long signature) {
      return ending == Ending.DESYNC && divergence().effectSignature() == signature;
    }

    /** The sites that it had reached when the last of these acted. */
    Set<Site> sitesBefore(List<Assumption> some) {
      int count = match().assumed().stream().filter(acted -> some.contains(acted.assumption())).mapToInt(Assumed::sitesBefore).max().orElse(0);
      return match().visits().stream().limit(count).map(Visit::site).collect(Collectors.toSet());
    }
  }

  /** {@code inputs} may go on beyond the recording. */
  ForcedPlays(Recording legal, List<TimedInput> inputs) {
    this.legal = legal;
    this.inputs = inputs;
  }

  /** The assumptions are in the order of their turns. */
  Played play(List<Assumption> assumptions, KnownDesyncs known, Predicate<TestRun> isWanted) {
    return play(assumptions, assumptions, known, isWanted, WORK_AFTER);
  }

  /** Plays some of {@code all} for as long as all of them could have an effect. */
  Played playWhole(List<Assumption> some, List<Assumption> all, KnownDesyncs known) {
    return play(some, all, known, run -> false, Long.MAX_VALUE);
  }

  private Played play(
      List<Assumption> some,
      List<Assumption> all,
      KnownDesyncs known,
      Predicate<TestRun> isWanted,
      long workAfter) {
    int firstTurn = all.get(0).turn();
    int lastTurn = all.get(all.size() - 1).turn();
    Setup setup = legal.setup().withAssumptions(some);
    LiveMatch live = legal.withSetup(setup).replay(known.restraintsFor(setup), inputs, firstTurn);
    Match match = live.match();
    boolean inSync = true;
    try {
      while (inSync && match.isOpen() && match.turn() < firstTurn - 1) {
        inSync = live.playNext(firstTurn - 1);
      }
      Scout scout = Scout.attach(live, isWanted);
      while (inSync && match.isOpen() && match.turn() < lastTurn + MIN_TURNS_AFTER) {
        inSync = scout.playNext(lastTurn + MIN_TURNS_AFTER);
      }
      long work = match.work();
      while (inSync
          && match.isOpen()
          && match.turn() < lastTurn + MAX_TURNS_AFTER
          && match.work() - work < workAfter) {
        inSync = scout.playNext(lastTurn + MAX_TURNS_AFTER);
      }
      return new Played(live, inSync ? Ending.IN_SYNC : Ending.DESYNC, scout.tests());
    } catch (LimitReached | LimitExceeded e) {
      return new Played(live, Ending.LIMIT, List.of());
    }
  }
}
