package lockstep.emulator.proof.diagnosis;

import java.util.List;
import lockstep.emulator.game.variation.Visit;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Recording;
import lockstep.emulator.proof.shrinking.Shrinker;
import lockstep.emulator.report.Finding;
import org.jspecify.annotations.Nullable;

/** Finds the fewest inputs that lead to the same effect by the same cause. */
public final class DesyncShrinker implements Shrinker.Judge<DesyncShrinker.Shown> {
  private final Diagnosis diagnosis;

  /** The subject is null for the diagnosed match itself. */
  record Shown(Divergence divergence, Trials.@Nullable Subject subject, Finding finding) {}

  public DesyncShrinker(Diagnosis diagnosis) {
    this.diagnosis = diagnosis;
  }

  /** The cause is proved again only for the match that is kept. */
  public Reproduction shrink(long budget) {
    Divergence first = diagnosis.divergence();
    Shown best =
        new Shrinker<>(
                showing(new Shown(first, null, diagnosis.finding()), diagnosis.effect().origin()),
                this,
                budget)
            .shrink().stream()
                .map(Shrinker.Showing::shown)
                .filter(shown -> shown.subject() == null || hasSameCause(shown.subject()))
                .findFirst()
                .orElseThrow();
    return Reproduction.of(best.finding(), best.divergence().recording(), best.divergence().turn());
  }

  @Override
  public boolean hasSeenEnough(Match match) {
    return false;
  }

  @Override
  public Shrinker.@Nullable Showing<Shown> judge(Recording recording, Match match, boolean inSync) {
    if (inSync
        || !match.visits().stream().map(Visit::site).toList().containsAll(diagnosis.sites())) {
      return null;
    }
    Divergence smaller = Divergence.of(recording, match);
    TracedDivergence traced = TracedDivergence.play(smaller);
    List<Visit> visits =
        diagnosis.sites().stream()
            .flatMap(site -> traced.visitsOf(List.of(site)).stream())
            .toList();
    long signature = diagnosis.effect().signature();
    if (traced.effect().signature() != signature || visits.size() != diagnosis.causes().size()) {
      return null;
    }
    List<Write> effects =
        traced.effectsOfBlock().stream()
            .filter(
                write ->
                    write.signature() == signature || diagnosis.calls().holds(write.signature()))
            .toList();
    Finding finding = new Findings(traced).describe(visits, effects, diagnosis.finding().doubt());
    return showing(new Shown(smaller, traced.subject(), finding), traced.effect().origin());
  }

  private static Shrinker.Showing<Shown> showing(Shown shown, int origin) {
    Divergence desync = shown.divergence();
    return new Shrinker.Showing<>(shown, desync.recording(), desync.trail(origin), desync.work());
  }

  private boolean hasSameCause(Trials.Subject smaller) {
    int lead = diagnosis.divergence().turn() - diagnosis.firstPinnedTurn();
    int firstPinnedTurn =
        diagnosis.firstPinnedTurn() == 0 ? 0 : Math.max(0, smaller.divergence().turn() - lead);
    return new Trials(smaller, firstPinnedTurn).pinning(diagnosis.sites()).fate()
        == Trials.Fate.GONE;
  }
}
