package lockstep.emulator.proof.diagnosis;

import java.lang.ref.SoftReference;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import lockstep.emulator.game.natives.Mutes;
import lockstep.emulator.game.variation.Machine;
import lockstep.emulator.game.variation.Pins;
import lockstep.emulator.game.variation.Shuffle;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.game.variation.Visit;
import lockstep.emulator.game.variation.Ways;
import lockstep.emulator.map.reading.Doubt;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.WorkMeter;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Rule;
import lockstep.lua.host.StackEntry;
import org.jspecify.annotations.Nullable;

/** Runs the experiments that turn a divergence into a diagnosis. */
public final class Diagnoser {
  private final Divergence divergence;
  private final boolean singlePlayer;
  private final TurnStart lastTurn;

  /** It keeps all its clients alive, which doubles what a job takes while trials play. */
  private @Nullable SoftReference<TracedDivergence> kept;

  /** {@code singlePlayer} says that the map has one player slot. */
  public Diagnoser(Divergence divergence, boolean singlePlayer) {
    this.divergence = divergence;
    this.singlePlayer = singlePlayer;
    this.lastTurn = new TurnStart(divergence, divergence.turn());
  }

  /**
   * Proves the cause.
   *
   * @throws CannotJudge if no variation accounts for the desync
   */
  public Diagnosis diagnose(Collection<List<Site>> knownCauses, Supplier<List<Doubt>> doubts) {
    Trials.Subject subject = traced().subject();
    Function<Trials.Subject, Optional<CauseSearch.Found>> search =
        some -> new CauseSearch(traced(), some, lastTurn, doubts).find(knownCauses);
    CauseSearch.Found found =
        Optional.of(subject)
            .filter(pair -> !pair.hasAll())
            .flatMap(search)
            .flatMap(CauseSearch.Found::onAll)
            .or(() -> search.apply(subject.onAll()))
            .orElseThrow(() -> new CannotJudge(Findings.unexplained(traced())));
    Set<Long> remaining = found.trials().pinning(found.sites()).differing();
    boolean unsure = needsUnsureVariation(found);

    TracedDivergence traced = traced();
    List<Visit> visits = traced.visitsOf(found.sites());
    boolean local = visits.stream().anyMatch(visit -> visit.site().rule().isLocal());
    List<Write> effects =
        (local ? traced.effectsOfBlock() : List.of(traced.effect()))
            .stream().filter(write -> !remaining.contains(write.signature())).toList();
    // A pin ends all of a loop's effects at once, so the further ones need no restraint.
    List<Write> listed =
        !local && visits.get(0).site().rule() == Rule.PAIRS_ORDER
            ? traced.effectsOfLoop(visits.get(0).site()).stream()
                .filter(write -> !remaining.contains(write.signature()))
                .toList()
            : effects;
    TracedCall call = traced.effect().call();
    Diagnosis.Skip skip = skip(traced);
    String doubt =
        new Doubts(divergence.program(), visits, effects)
            .find(singlePlayer, unsure, found.proved());
    return new Diagnosis(
        divergence,
        visits.stream().map(Diagnosis.Cause::of).toList(),
        traced.pinnedVisits().stream().map(Diagnosis.Cause::of).toList(),
        firstEffect(traced, found.sites()),
        callsOf(effects, skip != null),
        skip,
        unsure,
        found.trials().firstPinnedTurn(),
        staleStores(visits, subject),
        call == null ? Ways.START : call.way(),
        visits.get(0).site().rule() != Rule.LOCAL_PLAYER || !traced.hitsOnlyObservers(),
        new Findings(traced).describe(visits, listed, doubt));
  }

  public Divergence divergence() {
    return divergence;
  }

  /** Tells it from other desyncs, for the cost of tracing its last turn. */
  public long effectSignature() {
    return traced().effect().signature();
  }

  /** Objects of one answer mean nothing to another, except for sites and signatures. */
  private TracedDivergence traced() {
    TracedDivergence traced = kept == null ? null : kept.get();
    if (traced == null) {
      WorkMeter meter = divergence.recording().meter();
      long before = meter.total();
      traced = TracedDivergence.playOn(divergence, lastTurn.under(divergence.restraints()));
      // When Java drops it must not show in the work.
      meter.charge(kept == null ? 0 : before - meter.total());
      kept = new SoftReference<>(traced);
    }
    return traced;
  }

  private List<StackEntry> staleStores(List<Visit> causes, Trials.Subject subject) {
    List<StackEntry> stores =
        causes.stream().flatMap(cause -> cause.earlierAskers().stream()).distinct().toList();
    if (stores.isEmpty()) {
      return stores;
    }
    List<Site> ids =
        traced().candidates().stream().filter(site -> site.rule() == Rule.HANDLE_ID).toList();
    Trials whole = new Trials(subject.onAll(), 0);
    return whole.with(Pins.NONE.varyingSureOnly(ids)).fate() == Trials.Fate.GONE
        ? stores
        : List.of();
  }

  private boolean needsUnsureVariation(CauseSearch.Found found) {
    boolean shufflesAll = divergence.setup().shuffle() != Shuffle.OBJECTS;
    List<Site> unsure =
        traced().visitsOf(found.sites()).stream()
            .filter(
                visit ->
                    !visit.isSureOnly()
                        && (Doubts.readsFile(visit)
                            || (shufflesAll && visit.site().rule() == Rule.PAIRS_ORDER)))
            .map(Visit::site)
            .toList();
    return !unsure.isEmpty()
        && found.trials().with(Pins.NONE.varyingSureOnly(unsure)).fate() != Trials.Fate.REMAINS;
  }

  private static Diagnosis.@Nullable Skip skip(TracedDivergence traced) {
    Machine survivor =
        traced.comparison().traceOf(traced.effect()).client().engine().variations().own();
    return traced
        .skippingError()
        .map(error -> new Diagnosis.Skip(error.place(), survivor, traced.isAltered()))
        .orElse(null);
  }

  private static Diagnosis.FirstEffect firstEffect(TracedDivergence traced, List<Site> causes) {
    Write first = traced.effect();
    TracedCall call = first.call();
    return new Diagnosis.FirstEffect(
        first.key(),
        first.signature(),
        traced.comparison().traces().get(0).writesTo(first.key(), first.signature()).size(),
        call != null
            && call.stack().stream()
                .anyMatch(
                    frame ->
                        causes.stream()
                            .anyMatch(cause -> cause.entry().code().equals(frame.code()))),
        first.origin());
  }

  private Mutes callsOf(List<Write> effects, boolean cuts) {
    Program program = divergence.program();
    Mutes mutes = Mutes.NONE;
    for (Write effect : effects) {
      TracedCall call = effect.call();
      if (call != null) {
        StackEntry place =
            program.blame(call.stack()).orElse(new StackEntry(program.script().main(), 0));
        mutes =
            mutes.with(call.call().declaration(), effect.signature(), new Mutes.Mute(place, cuts));
      }
    }
    return mutes;
  }
}
