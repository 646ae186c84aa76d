package lockstep.emulator.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import lockstep.emulator.fuzz.Corpus;
import lockstep.emulator.fuzz.Fuzzer;
import lockstep.emulator.input.Input;
import lockstep.emulator.input.InputList;
import lockstep.emulator.match.LiveFeed;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.Starts;
import org.jspecify.annotations.Nullable;

/** One attempt to play a plan to its end, which the first desync cuts short. */
final class Round {
  private final Program program;
  private final MatchPlan plan;

  private final LiveFeed feed;
  private final Match match;
  private @Nullable Fuzzer fuzzer;
  private boolean swamped;

  Round(Program program, MatchPlan plan, Restraints restraints) {
    this.program = program;
    this.plan = plan;

    this.feed = new LiveFeed(plan.setup());
    this.match = new Match(program, plan.setup(), restraints, feed);
  }

  /** Gives true if it ends in sync. Random play ends early once {@code timeIsUp}. */
  boolean play(boolean mustStart, Corpus corpus, BooleanSupplier timeIsUp) {
    feed.drawFrom(new InputList(plan.inputs()));
    boolean inSync = match.playThrough(0);
    if (mustStart) {
      Starts.require(program, match);
    }
    inSync = inSync && match.playThrough(plan.leadTurns());
    while (inSync && !feed.unfinishedScripts().isEmpty()) {
      inSync = match.playNext(Integer.MAX_VALUE);
    }
    int lastTurn = match.turn() + plan.freeTurns();
    if (!inSync || !plan.fuzzed()) {
      return inSync && match.playThrough(lastTurn);
    }
    long seed = plan.setup().seed();
    fuzzer = new Fuzzer(corpus, match.observations().marks(), seed, match.turn() + 1, lastTurn);
    feed.drawFrom(fuzzer);
    try {
      return fuzz(fuzzer, lastTurn, timeIsUp);
    } finally {
      fuzzer.finish(match);
    }
  }

  Match match() {
    return match;
  }

  /** Null unless it got as far as random play. */
  @Nullable Fuzzer fuzzer() {
    return fuzzer;
  }

  /** The input during which it met a limit, if it did. */
  @Nullable Input fatalInput() {
    return feed.interrupted();
  }

  Recording recording() {
    return Recording.of(match, feed);
  }

  /** What a round that ended in sync left untested, a sentence each. */
  List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    if (swamped) {
      gaps.add(
          "a match was ended early, since the script's work grew to over a million steps in each turn");
    }
    if (plan.fuzzed() && !match.clients().get(0).hasMain()) {
      gaps.add("the script defines no main function, which the game calls to start a map");
    }
    int skipped = plan.inputs().size() - feed.inputs().size();
    if (skipped > 0 && !match.isAltered()) {
      gaps.add(
          "%s was played without %s of its %s inputs, which the map did not allow"
              .formatted(plan.replayName(), skipped, plan.inputs().size()));
    }
    return gaps;
  }

  private boolean fuzz(Fuzzer fuzzer, int lastTurn, BooleanSupplier timeIsUp) {
    while (match.turn() < lastTurn && match.isOpen() && !timeIsUp.getAsBoolean()) {
      swamped = !fuzzer.keepsUp(match.turn(), match);
      if (swamped) {
        return true;
      }
      if (!match.playNext(lastTurn)) {
        return false;
      }
    }
    return true;
  }
}
