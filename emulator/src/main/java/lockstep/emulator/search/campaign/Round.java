package lockstep.emulator.search.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import lockstep.emulator.game.engine.LimitReached;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.match.CheckpointPolicy;
import lockstep.emulator.match.Client;
import lockstep.emulator.match.LiveMatch;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.MatchCheckpoint;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.Starts;
import lockstep.emulator.match.WorkMeter;
import lockstep.emulator.proof.diagnosis.Divergence;
import lockstep.emulator.report.Limit;
import lockstep.emulator.search.fuzz.Fuzzer;
import lockstep.emulator.search.fuzz.Tallies;
import lockstep.lua.host.LimitExceeded;
import org.jspecify.annotations.Nullable;

/** One attempt to play a plan to its end, which the first desync cuts short. */
final class Round {
  /** A leak that takes longer to pass a limit ends a match of the search, and not the run. */
  private static final int LONG_MATCH_TURNS = 120_000 / Lobby.TURN_MILLIS;

  private final MatchPlan plan;
  private final LiveMatch live;
  private final Match match;
  private final Tallies tallies;
  private final Checkpointing checkpointing;
  private final @Nullable Fuzzer fuzzer;

  private int lastTurn = -1;
  private @Nullable String endedEarly;
  private @Nullable Divergence earlier;
  private boolean keptCourse;

  private Round(
      MatchPlan plan,
      LiveMatch live,
      Tallies tallies,
      Checkpointing checkpointing,
      @Nullable Fuzzer fuzzer) {
    this.plan = plan;
    this.live = live;
    this.match = live.match();
    this.tallies = tallies;
    this.checkpointing = checkpointing;
    this.fuzzer = fuzzer;
  }

  /**
   * At the latest of the plan's checkpoints that the restraints leave valid, or else unstarted.
   *
   * <p>A plan with restraints of its own takes on only those of the {@code known} ones that would
   * have changed nothing so far.
   */
  static Round resume(
      Program program,
      MatchPlan plan,
      List<Restraints> known,
      Tallies empty,
      @Nullable Fuzzer fuzzer,
      WorkMeter meter) {
    List<TalliedCheckpoint> offered = plan.checkpoints();
    List<MatchCheckpoint> past = offered.stream().map(TalliedCheckpoint::match).toList();
    Restraints own = plan.restraints();
    Restraints restraints =
        own != null ? own : known.stream().reduce(Restraints.NONE, Restraints::with);
    LiveMatch live =
        LiveMatch.resume(program, plan.setup(), restraints, plan.inputs(), past, meter);
    for (Restraints more : known) {
      Restraints both = live.match().restraints().with(more);
      if (!both.equals(live.match().restraints()) && live.match().isUnaffectedBy(both)) {
        live.match().restrain(both);
      }
    }
    int valid = live.checkpoints().size();
    Tallies tallies = (valid == 0 ? empty : offered.get(valid - 1).tallies()).copy();
    if (fuzzer != null) {
      live.match().clients().forEach(client -> client.engine().lua().setTallies(tallies));
      fuzzer.follow(live.match().marks(), tallies);
    }
    Checkpointing checkpointing = new Checkpointing(live, offered, program, meter);
    return new Round(plan, live, tallies, checkpointing, fuzzer);
  }

  /** Gives true if it ends in sync. Random play ends early once {@code timeIsUp}. */
  boolean play(Program program, boolean mustStart, BooleanSupplier timeIsUp) {
    try {
      boolean inSync = playThrough(0);
      if (mustStart) {
        Starts.require(program, match);
      }
      inSync = inSync && playThrough(plan.leadTurns());
      while (inSync && !live.feed().unfinishedScripts().isEmpty()) {
        inSync = playNext(Integer.MAX_VALUE);
      }
      if (!inSync || !match.isOpen()) {
        return inSync;
      }
      lastTurn = match.turn() + plan.freeTurns();
      return fuzzer == null ? playThrough(lastTurn) : fuzz(fuzzer, timeIsUp);
    } catch (LimitReached reached) {
      return outgrew(reached.limit(), reached);
    } catch (LimitExceeded exceeded) {
      return outgrew(Limit.valueOf(exceeded.limit().name()), exceeded);
    } finally {
      if (fuzzer != null) {
        fuzzer.finish(match.turn());
      }
    }
  }

  LiveMatch live() {
    return live;
  }

  /** Watches whether it comes to the turn of an earlier attempt's desync in the same state. */
  void compareWith(@Nullable Divergence desync) {
    earlier = desync;
  }

  boolean hasKeptCourse() {
    return keptCourse;
  }

  /** The plan for another attempt, which gives the same inputs up to where this one ended. */
  MatchPlan again() {
    boolean fuzzed = fuzzer != null && lastTurn >= 0;
    return new MatchPlan(
        plan.setup(),
        fuzzed ? List.copyOf(live.feed().inputs()) : plan.inputs(),
        fuzzed ? match.turn() : plan.leadTurns(),
        fuzzed ? lastTurn - match.turn() : plan.freeTurns(),
        plan.assignment(),
        checkpointing.all(),
        plan.replayName());
  }

  PlayedMatch played(PlayedMatch.Ending ending) {
    Map<Integer, Map<String, String>> files = new TreeMap<>();
    long awaitedMicros = 0;
    for (Client client : match.clients()) {
      files.put(client.player(), client.world().storage().files().written());
      long latest = client.engine().scheduler().latestMicros(microsOf(PlayedMatch.MAX_TURN));
      awaitedMicros = Math.max(awaitedMicros, latest);
    }
    return new PlayedMatch(
        Recording.of(match, live.feed()),
        checkpointing.all(),
        match.turn(),
        endedEarly != null || !match.isOpen() ? PlayedMatch.Ending.FINAL : ending,
        match.work(),
        match.restraints(),
        (int) (awaitedMicros / microsOf(1)),
        files);
  }

  /** What a round that ended in sync left untested, a sentence each. */
  List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    if (endedEarly != null) {
      gaps.add("a match was ended early, since " + endedEarly);
    }
    if (fuzzer != null && !match.clients().get(0).hasMain()) {
      gaps.add("the script defines no main function, which the game calls to start a map");
    }
    int skipped = plan.inputs().size() - live.feed().inputs().size();
    if (plan.replayName() != null && skipped > 0 && !match.isAltered()) {
      gaps.add(
          "%s was played without %s of its %s inputs, which the map did not allow"
              .formatted(plan.replayName(), skipped, plan.inputs().size()));
    }
    return gaps;
  }

  private boolean outgrew(Limit limit, RuntimeException passed) {
    if (!plan.isOpenEnded()
        || match.turn() <= LONG_MATCH_TURNS
        || (limit != Limit.HANDLES && limit != Limit.MEMORY)) {
      throw passed;
    }
    endedEarly = "after some minutes the map passed the limit that " + limit.option() + " sets";
    return true;
  }

  private boolean fuzz(Fuzzer player, BooleanSupplier timeIsUp) {
    if (plan.isOpenEnded()) {
      checkpointing.consider(CheckpointPolicy.Need.SOON, tallies);
    }
    player.begin(match.turn(), lastTurn, match);
    live.drawFrom(player);
    while (match.turn() < lastTurn
        && match.isOpen()
        && !player.isDone()
        && !timeIsUp.getAsBoolean()) {
      if (player.isSwamped()) {
        endedEarly = "the script's work grew to over a million steps in each turn";
        return true;
      }

      if (!playNext(Math.min(lastTurn, match.turn() + Fuzzer.MAX_UNSEEN_TURNS))) {
        return false;
      }
    }
    if (player.leadsOn()) {
      checkpointing.consider(CheckpointPolicy.Need.SOON, tallies);
    }
    return true;
  }

  private boolean playThrough(int turn) {
    return match.playThrough(turn, this::playNext, () -> false);
  }

  private boolean playNext(int latestTurn) {
    long before = match.agreedDigest();
    boolean inSync = live.playNext(latestTurn);
    keptCourse |=
        earlier != null && match.turn() == earlier.turn() && before == earlier.digestBefore();
    if (inSync && match.isOpen()) {
      if (fuzzer != null) {
        fuzzer.afterTurn(match.turn(), match);
      }
      checkpointing.consider(CheckpointPolicy.Need.PERHAPS, tallies);
    }
    return inSync;
  }

  private static long microsOf(int turns) {
    return turns * 1000L * Lobby.TURN_MILLIS;
  }
}
