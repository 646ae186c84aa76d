package lockstep.emulator.search.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.proof.diagnosis.Diagnoser;
import lockstep.emulator.proof.diagnosis.Divergence;
import lockstep.emulator.proof.diagnosis.RaisedError;
import lockstep.emulator.proof.restraint.Attribution;
import lockstep.emulator.proof.restraint.ErrorRuling;
import lockstep.emulator.proof.restraint.KnownDesyncs;
import lockstep.emulator.proof.restraint.Ruling;
import lockstep.emulator.report.Finding;

/** The rulings on one match's desyncs and errors, and what it knows with them. */
final class MatchRulings {
  private final List<Ruling> desyncs = new ArrayList<>();
  private final List<ErrorRuling> errors = new ArrayList<>();
  private final CompletableFuture<List<Ruling>> closed = new CompletableFuture<>();
  private List<Future<List<Ruling>>> earlier;
  private KnownDesyncs known;

  /**
   * The restraints under which a match can go on past a desync.
   *
   * @param isPresumed whether the desync was put down to a known cause with no proof, which only a
   *     play under them gives
   */
  record Remedy(Restraints restraints, boolean isPresumed) {}

  /**
   * Before it proves a desync, it waits for the matches that are {@code underway}, which may have
   * met the same.
   */
  MatchRulings(KnownDesyncs known, List<MatchRulings> underway) {
    this.known = known;
    this.earlier = underway.stream().<Future<List<Ruling>>>map(other -> other.closed).toList();
  }

  KnownDesyncs known() {
    return known;
  }

  List<Ruling> desyncs() {
    return desyncs;
  }

  List<ErrorRuling> errors() {
    return errors;
  }

  /** Those that are the map's own. */
  List<Finding> findings() {
    return Stream.concat(
            desyncs.stream().filter(Ruling::isReal).map(Ruling::finding),
            errors.stream()
                .filter(ruling -> ruling.attribution() == Attribution.REAL)
                .map(ruling -> ruling.error().reproduction().finding()))
        .toList();
  }

  void ruleOn(List<RaisedError> raised) {
    for (ErrorRuling ruling : known.ruleOn(raised)) {
      errors.add(ruling);
      known = known.with(ruling);
    }
  }

  Remedy ruleOn(Divergence divergence) {
    earlier.stream()
        .map(Workers::await)
        .flatMap(List::stream)
        .forEach(other -> known = known.with(other));
    earlier = List.of();
    Diagnoser diagnoser = known.diagnoserOf(divergence);
    Restraints lacked = known.lackedBy(diagnoser);
    return lacked.equals(Restraints.NONE)
        ? new Remedy(prove(diagnoser), false)
        : new Remedy(divergence.restraints().with(lacked), true);
  }

  /** For one that was presumed, if the play under its remedy took another course. */
  void prove(Divergence divergence) {
    Restraints unused = prove(known.diagnoserOf(divergence));
  }

  private Restraints prove(Diagnoser diagnoser) {
    Divergence divergence = diagnoser.divergence();
    List<Restraints> byCause = known.restraintsByCause(divergence.setup());
    Ruling ruling = known.ruleOn(diagnoser);
    desyncs.add(ruling);
    known = known.with(ruling);
    List<Restraints> added = new ArrayList<>(known.restraintsByCause(divergence.setup()));
    added.removeAll(byCause);
    // If nothing was added, the cause was known, and its restraint was not in force.
    return (added.isEmpty() ? byCause : added)
        .stream().reduce(divergence.restraints(), Restraints::with);
  }

  /** The match is over, and later ones may have its rulings. */
  void close() {
    closed.complete(desyncs);
    earlier = List.of();
  }
}
