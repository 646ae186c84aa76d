package lockstep.emulator.proof.restraint;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lockstep.emulator.game.natives.Mutes;
import lockstep.emulator.game.variation.Pins;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.Recording;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.proof.diagnosis.Diagnosis;
import lockstep.emulator.proof.diagnosis.Findings;
import lockstep.emulator.proof.diagnosis.RaisedError;
import lockstep.emulator.proof.diagnosis.Retrials;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Rule;
import lockstep.lua.host.StackEntry;

/**
 * The experiments that tell whether a restraint made a desync or an error. Nothing else may drop
 * one.
 */
final class RestraintTrials {
  private final Diagnosis diagnosis;
  private final Restraints restraints;
  private final Collection<KnownCause> known;

  RestraintTrials(Diagnosis diagnosis, Collection<KnownCause> known) {
    this.diagnosis = diagnosis;
    this.restraints = diagnosis.divergence().restraints();
    this.known = known;
  }

  /** An error is the map's own if it is raised in the same turn without the restraints. */
  static List<ErrorRuling> ruleOn(List<RaisedError> errors) {
    List<Retrials.ErrorAt> doubtful =
        errors.stream()
            .filter(error -> error.remark().altered())
            .map(RestraintTrials::placeOf)
            .toList();
    Map<Retrials.ErrorAt, Retrials.Answer> answers = new HashMap<>();
    // Mostly the clients that raised them do so again, and the others need not play.
    for (int pass = 0; pass < 2 && !doubtful.isEmpty(); pass++) {
      Recording recording = errors.get(0).recording();
      List<Integer> clients =
          pass == 0
              ? errors.stream().map(error -> error.remark().client()).toList()
              : recording.setup().seating().clients();
      answers.putAll(withoutRestraints(recording, doubtful, clients));
      doubtful =
          doubtful.stream().filter(error -> answers.get(error) != Retrials.Answer.HAPPENS).toList();
    }
    return errors.stream()
        .map(
            error ->
                new ErrorRuling(
                    error,
                    Attribution.of(answers.getOrDefault(placeOf(error), Retrials.Answer.HAPPENS))))
        .toList();
  }

  Ruling rule() {
    Attribution attribution = attributionOfSkip();
    if (attribution != Attribution.REAL) {
      return new Ruling(diagnosis, attribution, diagnosis.finding());
    }
    if (isAtOddsWithPin()) {
      return new Ruling(diagnosis, Attribution.MADE_BY_RESTRAINT, diagnosis.finding());
    }
    return new Ruling(
        diagnosis,
        Attribution.REAL,
        known.stream()
            .filter(this::sharesEffectWith)
            .findFirst()
            .map(this::joinedTo)
            .orElse(diagnosis.finding()));
  }

  /** A desync by an error on some clients is as real as that error. */
  private Attribution attributionOfSkip() {
    Diagnosis.Skip skip = diagnosis.skip();
    if (skip == null || !skip.altered()) {
      return Attribution.REAL;
    }
    Retrials.ErrorAt error = new Retrials.ErrorAt(skip.place(), diagnosis.divergence().turn());
    return Attribution.of(
        requireNonNull(
            withoutRestraints(
                    diagnosis.divergence().recording(),
                    List.of(error),
                    diagnosis.divergence().setup().seating().clients())
                .get(error)));
  }

  /**
   * A guilty line may store a local answer that an innocent one compares with its own. Once the
   * first is pinned, a client gets two answers to one question, as none does in the game. So the
   * match is played again without the pins of that kind, and then once more with their effects
   * muted instead.
   */
  private boolean isAtOddsWithPin() {
    Set<String> kinds =
        diagnosis.causes().stream().map(Diagnosis.Cause::kind).collect(Collectors.toSet());
    List<Diagnosis.Cause> related =
        diagnosis.pinned().stream()
            .filter(pin -> Pins.altersPlay(pin.site().rule()) && kinds.contains(pin.kind()))
            .toList();
    if (related.isEmpty()) {
      return false;
    }
    Restraints lifted =
        without(
            related.stream().map(Diagnosis.Cause::site).toList(),
            related.stream().map(Diagnosis.Cause::what).toList());
    if (Retrials.ofEffect(diagnosis, lifted) == Retrials.Answer.DOES_NOT_HAPPEN) {
      return true;
    }
    // Muting may keep every client from writing, so some write must be there to see.
    Mutes effects = known.stream().map(KnownCause::effects).reduce(Mutes.NONE, Mutes::with);
    return diagnosis.effect().writesOnFirstClient() > 0
        && Retrials.ofEffect(diagnosis, lifted.with(effects)) == Retrials.Answer.DOES_NOT_HAPPEN;
  }

  /**
   * Whether a pinned line of the same function has this very effect in this very turn, as with two
   * readings of a clock. The two lines are then one bug. So are two readings of a local value that
   * were blamed together for this effect, wherever they stand.
   */
  private boolean sharesEffectWith(KnownCause other) {
    Site cause = diagnosis.sites().get(0);
    List<Site> sites = other.sites().stream().flatMap(List::stream).toList();
    Site first = sites.get(0);
    if (!cause.rule().isLocal()
        || first.rule() != cause.rule()
        || first.entry().equals(cause.entry())
        || !other.effects().holds(diagnosis.effect().signature())) {
      return false;
    }
    if (cause.rule() == Rule.LOCAL_VALUE && sites.contains(cause)) {
      return true;
    }
    return first.entry().code().equals(cause.entry().code())
        && Retrials.ofEffectInItsTurn(
                diagnosis, without(sites, List.of()).with(Pins.NONE.pinning(diagnosis.sites())))
            == Retrials.Answer.HAPPENS;
  }

  private Finding joinedTo(KnownCause other) {
    return Findings.joined(diagnosis.finding(), other.first().cause());
  }

  private Restraints without(List<Site> sites, List<String> natives) {
    Set<Site> lifted = new HashSet<>(sites);
    sites.forEach(site -> lifted.add(site.forAllCallers()));
    return new Restraints(restraints.pins().without(lifted::contains, natives), restraints.mutes());
  }

  private static Map<Retrials.ErrorAt, Retrials.Answer> withoutRestraints(
      Recording recording, List<Retrials.ErrorAt> errors, List<Integer> clients) {
    return Retrials.ofErrors(recording, recording.restraints().unaltering(), errors, clients);
  }

  private static Retrials.ErrorAt placeOf(RaisedError error) {
    Program program = error.recording().program();
    return new Retrials.ErrorAt(
        program.blame(error.remark().stack()).orElse(new StackEntry(program.script().main(), 0)),
        error.remark().turn());
  }
}
