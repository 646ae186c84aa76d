package lockstep.emulator.proof.restraint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lockstep.emulator.game.variation.Pins;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.map.reading.Doubt;
import lockstep.emulator.match.RestraintPolicy;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.Setup;
import lockstep.emulator.proof.diagnosis.Diagnoser;
import lockstep.emulator.proof.diagnosis.Diagnosis;
import lockstep.emulator.proof.diagnosis.Divergence;
import lockstep.emulator.proof.diagnosis.RaisedError;
import lockstep.emulator.report.Position;

/**
 * The desyncs that a run has met, and the restraints under which its matches go on. Immutable.
 *
 * <p>The invariant: of two independent bugs, the one that is found first does not hide the other.
 * So a restraint is as narrow as its effect, nothing is put down to one without an experiment, and
 * wherever that has to give way, {@link #notes} says so. Whether a desync is ignored or in a
 * baseline makes no difference here.
 */
public final class KnownDesyncs {
  /** A match or a test is given up after so many desyncs. */
  public static final int MAX_PER_MATCH = 300;

  /** So many callers of one place may be pinned for another pin's sake before all are. */
  private static final int MAX_CALLERS_AT_ODDS = 4;

  private static final int MAX_ERROR_RETRIALS = 2;

  /** In place of the retrials that an error has left: it has been reported. */
  private static final int SETTLED = -1;

  /** The same, unless a match raises it without a guess. */
  private static final int SETTLED_ON_GUESS = -2;

  private final boolean singlePlayer;
  private final Supplier<List<Doubt>> doubts;
  private final Map<Site, KnownCause> causes;
  private final Map<RestraintPolicy, Restraints> followUps;
  private final Map<Object, Integer> errorRetrialsLeft;
  private final Set<Object> undecided;

  private KnownDesyncs(
      boolean singlePlayer,
      Supplier<List<Doubt>> doubts,
      Map<Site, KnownCause> causes,
      Map<RestraintPolicy, Restraints> followUps,
      Map<Object, Integer> errorRetrialsLeft,
      Set<Object> undecided) {
    this.singlePlayer = singlePlayer;
    this.doubts = doubts;
    this.causes = new LinkedHashMap<>(causes);
    this.followUps = new HashMap<>(followUps);
    this.errorRetrialsLeft = new HashMap<>(errorRetrialsLeft);
    this.undecided = new HashSet<>(undecided);
  }

  /** {@code singlePlayer} says that the map has one player slot. */
  public static KnownDesyncs none(boolean singlePlayer) {
    return none(singlePlayer, List::of);
  }

  /** The reading's {@code doubts} make the proofs of long matches shorter. */
  public static KnownDesyncs none(boolean singlePlayer, Supplier<List<Doubt>> doubts) {
    return new KnownDesyncs(singlePlayer, doubts, Map.of(), Map.of(), Map.of(), Set.of());
  }

  /** The parts of {@link #restraintsFor}, each of which can hold without the others. */
  public List<Restraints> restraintsByCause(Setup setup) {
    return Stream.concat(
            Stream.ofNullable(followUps.get(setup.restraintPolicy())),
            causes.values().stream().map(cause -> cause.restraintsFor(setup.restraintPolicy())))
        .toList();
  }

  public Restraints restraintsFor(Setup setup) {
    Restraints all = followUps.getOrDefault(setup.restraintPolicy(), Restraints.NONE);
    for (KnownCause cause : causes.values()) {
      all = all.with(cause.restraintsFor(setup.restraintPolicy()));
    }
    return all;
  }

  /**
   * Proves a divergence's cause, and whether it is the map's own.
   *
   * @throws CannotJudge if no variation accounts for it
   */
  public Ruling ruleOn(Divergence divergence) {
    return ruleOn(diagnoserOf(divergence));
  }

  public Diagnoser diagnoserOf(Divergence divergence) {
    return new Diagnoser(divergence, singlePlayer);
  }

  /**
   * The restraints that a match lacked, of the causes that have its effect or have some that are
   * not listed.
   */
  public Restraints lackedBy(Diagnoser desync) {
    Restraints held = desync.divergence().restraints();
    RestraintPolicy policy = desync.divergence().setup().restraintPolicy();
    return causes.values().stream()
        .filter(cause -> !held.with(cause.restraintsFor(policy)).equals(held))
        .filter(cause -> cause.isGivenUp() || cause.effects().holds(desync.effectSignature()))
        .map(cause -> cause.restraintsFor(policy))
        .reduce(Restraints.NONE, Restraints::with);
  }

  public Ruling ruleOn(Diagnoser diagnoser) {
    List<List<Site>> guilty =
        causes.values().stream().flatMap(cause -> cause.sites().stream()).toList();
    return new RestraintTrials(diagnoser.diagnose(guilty, doubts), causes.values()).rule();
  }

  /** Rules on those of one match's errors that have not been settled. */
  public List<ErrorRuling> ruleOn(List<RaisedError> errors) {
    return RestraintTrials.ruleOn(errors.stream().filter(this::isOpen).toList());
  }

  /** What is known once a match can go on past this desync too. */
  public KnownDesyncs with(Ruling ruling) {
    KnownDesyncs next = copy();
    Diagnosis diagnosis = ruling.diagnosis();
    Site place = diagnosis.sites().get(0).forAllCallers();
    if (ruling.isReal()) {
      next.causes.merge(place, KnownCause.of(diagnosis), KnownCause::plus);
      next.undecided.remove(diagnosis.effect().signature());
      return next;
    }
    if (ruling.attribution() == Attribution.UNDECIDED) {
      next.undecided.add(diagnosis.effect().signature());
    }
    // Only the matches of this policy need it, and the others still test the place.
    RestraintPolicy policy = diagnosis.divergence().setup().restraintPolicy();
    Restraints held =
        followUps.getOrDefault(policy, Restraints.NONE).with(KnownCause.pinOf(diagnosis));
    if (held.pins().sites().stream().filter(site -> site.forAllCallers().equals(place)).count()
        > MAX_CALLERS_AT_ODDS) {
      held = held.with(Pins.NONE.pinning(List.of(place)));
      next.undecided.add(place);
    }
    next.followUps.put(policy, held);

    return next;
  }

  public KnownDesyncs with(ErrorRuling ruling) {
    KnownDesyncs next = copy();
    Object key = ruling.error().key();
    int left = errorRetrialsLeft.getOrDefault(key, MAX_ERROR_RETRIALS);
    int settled = ruling.error().restsOnGuess() ? SETTLED_ON_GUESS : SETTLED;
    if (left != SETTLED && ruling.attribution() == Attribution.REAL) {
      next.errorRetrialsLeft.put(key, settled);
    } else if (left >= 0) {
      next.errorRetrialsLeft.put(key, Math.max(0, left - 1));
    }
    if (ruling.attribution() == Attribution.UNDECIDED && left == MAX_ERROR_RETRIALS) {
      next.undecided.add(key);
    } else if (ruling.attribution() != Attribution.UNDECIDED) {
      next.undecided.remove(key);
    }
    return next;
  }

  /** The causes that may have more effects than have been seen. */
  public Stream<Position> withUnlistedEffects() {
    return causes.values().stream()
        .filter(cause -> cause.gap().isPresent())
        .map(cause -> cause.first().cause().position());
  }

  /** What the restraints may have hidden, a sentence each. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    causes.values().forEach(cause -> cause.gap().ifPresent(notes::add));
    if (!undecided.isEmpty()) {
      notes.add(
          (undecided.size() == 1 ? "1 possible bug" : undecided.size() + " possible bugs")
              + " could not be told apart from a known desync, and may show once that is fixed");
    }
    return notes;
  }

  private boolean isOpen(RaisedError error) {
    int left = errorRetrialsLeft.getOrDefault(error.key(), MAX_ERROR_RETRIALS);
    if (left == SETTLED_ON_GUESS) {
      return !error.remark().altered() && !error.restsOnGuess();
    }
    return left > 0 || (left != SETTLED && !error.remark().altered());
  }

  private KnownDesyncs copy() {
    return new KnownDesyncs(singlePlayer, doubts, causes, followUps, errorRetrialsLeft, undecided);
  }
}
