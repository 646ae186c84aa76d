package lockstep.emulator.diagnosis;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import lockstep.emulator.api.Agents;
import lockstep.emulator.api.HandleType;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.natives.Mutes;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Rule;
import lockstep.emulator.variation.Pins;
import lockstep.emulator.variation.Shuffle;
import lockstep.emulator.variation.Site;
import lockstep.emulator.variation.Visit;
import lockstep.lua.code.Code;
import lockstep.lua.host.StackEntry;
import org.jspecify.annotations.Nullable;

/** A desync with its proved cause, and what will keep it from ending the match again. */
public final class Diagnosis {
  /** A local value that each client asks for so often is not one that the map caches. */
  private static final long POLLS = 10;

  private final Divergence divergence;
  private final List<Site> causes;
  private final Restraints pin;
  private final boolean artefact;
  private final boolean byTerrainHeight;
  private final boolean polled;
  private final boolean mutesABeginning;
  private final long effectSignature;
  private final Set<Long> effectSignatures;
  private final Restraints remedy;
  private final Finding finding;

  /**
   * Proves the cause. It tries {@code knownCauses} early, since one cause often has many effects.
   */
  public Diagnosis(
      Divergence divergence, Collection<List<Site>> knownCauses, boolean singlePlayer) {
    this.divergence = divergence;
    SpareInquest spare = new SpareInquest(divergence);
    List<Site> reached = spare.get().visits().stream().map(Visit::site).toList();
    this.effectSignature = spare.get().effect().signature();
    Trials trials = new Trials(divergence, effectSignature);
    List<Site> found = new CauseSearch(spare.get(), trials).find(knownCauses);
    this.causes = reached.stream().filter(found::contains).toList();
    if (causes.isEmpty()) {
      throw new CannotJudge(Findings.unexplained(spare.get()));
    }
    Set<Long> remaining = trials.pinning(causes).suspects();
    boolean rareOrder = restsOnRareOrder(trials);

    TracedDivergence traced = spare.get();
    List<Visit> visits =
        traced.visits().stream().filter(visit -> found.contains(visit.site())).toList();
    this.artefact = Artefacts.explain(traced, visits);
    List<Write> effects =
        (isLocal() ? traced.effectsOfBlock() : List.of(traced.effect()))
            .stream().filter(write -> !remaining.contains(write.signature())).toList();
    this.byTerrainHeight = visits.stream().allMatch(TerrainHeight::isReadAt);
    this.polled =
        causes.get(0).rule() == Rule.LOCAL_VALUE
            && visits.get(0).count() >= POLLS * divergence.setup().seating().seats().size();
    this.effectSignatures = effects.stream().map(Write::signature).collect(Collectors.toSet());
    Mutes calls = artefact ? Mutes.NONE : callsOf(effects);
    this.pin = new Restraints(Pins.NONE.pinning(ofFirstCallback(visits)), Mutes.NONE, calls);
    this.remedy =
        isLocal() && !artefact && effects.get(0).call() != null
            ? Restraints.NONE.with(calls)
            : new Restraints(pinsOfAll(rareOrder), Mutes.NONE, calls);
    this.mutesABeginning = isLocal() && effects.stream().anyMatch(Diagnosis::beginsSomething);
    this.finding = new Findings(traced).describe(visits, effects, doubt(rareOrder, singlePlayer));
  }

  public Divergence divergence() {
    return divergence;
  }

  /** The sites to blame, first reached first. */
  public List<Site> causes() {
    return causes;
  }

  /**
   * What lets the match go on. A cached local answer can be behind many bugs, so its effects are
   * muted one by one. Other causes are pinned.
   */
  public Restraints remedy() {
    return remedy;
  }

  /** What ends all effects of the cause, at the risk of hiding other bugs behind it. */
  public Restraints pin() {
    return pin;
  }

  /** Whether the game could not show it, since it only follows from the pin of an earlier cause. */
  public boolean isArtefact() {
    return artefact;
  }

  /**
   * Whether the cause is a local answer that is not cached: it is used on the line that asks for
   * it, or asked for all the time, as terrain height is.
   */
  public boolean isDirect() {
    return isLocal()
        && (polled
            || byTerrainHeight
            || Reads.isOnlyTested(causes.get(0).entry())
            || Places.sameLine(finding.effect().place().position(), finding.cause().position()));
  }

  /**
   * Whether the remedy drops a call that makes an object, registers a trigger or starts a timer, so
   * that what depends on it would never be tested.
   */
  public boolean mutesABeginning() {
    return mutesABeginning;
  }

  /** The finding, without a replay. */
  public Finding finding() {
    return finding;
  }

  /** The same finding as the fewest inputs show it, and the match in which they do. */
  public Reproduction shrink() {
    Divergence shrunk = new Shrinker(divergence, effectSignature, causes).shrink();
    if (shrunk.inputs().size() == divergence.inputs().size()) {
      return new Reproduction(finding, divergence);
    }
    TracedDivergence traced = new TracedDivergence(shrunk);
    List<Visit> visits =
        causes.stream()
            .flatMap(site -> traced.visits().stream().filter(visit -> visit.site().equals(site)))
            .toList();
    List<Write> effects =
        traced.effectsOfBlock().stream()
            .filter(write -> effectSignatures.contains(write.signature()))
            .toList();
    return new Reproduction(
        new Findings(traced).describe(visits, effects, finding.doubt()), shrunk);
  }

  /** A finding and a match that shows it. */
  public record Reproduction(Finding finding, Divergence divergence) {}

  public boolean isByTerrainHeight() {
    return byTerrainHeight;
  }

  /** Whether the local player or a local value is among the causes. */
  private boolean isLocal() {
    return causes.stream().anyMatch(site -> site.rule().isLocal());
  }

  /** Each cause in another callback may be a bug of its own. */
  private static List<Site> ofFirstCallback(List<Visit> causes) {
    return causes.stream()
        .filter(visit -> rootOf(visit).equals(rootOf(causes.get(0))))
        .map(Visit::site)
        .toList();
  }

  private static Optional<Code> rootOf(Visit visit) {
    return visit.stack().stream().map(StackEntry::code).reduce((inner, outer) -> outer);
  }

  private boolean restsOnRareOrder(Trials trials) {
    List<Site> loops = causes.stream().filter(site -> site.rule() == Rule.PAIRS_ORDER).toList();
    return !loops.isEmpty()
        && divergence.setup().shuffle() != Shuffle.OBJECTS
        && trials.with(Pins.NONE.taming(loops)).fate() != Trials.Fate.REMAINS;
  }

  private @Nullable String doubt(boolean rareOrder, boolean singlePlayer) {
    if (singlePlayer) {
      return "the map has one player slot, so it takes an observer to see it";
    }
    if (rareOrder) {
      return "no key is an object; the game promises no order for such keys, but mostly gives the same one";
    }
    return byTerrainHeight
        ? "terrain height differs only with the clients' graphics settings and deformations"
        : null;
  }

  private static boolean beginsSomething(Write effect) {
    TracedCall traced = effect.call();
    return traced != null
        && (traced.call().declaration().returns() instanceof HandleType
            || traced.call().declaration().agents() == Agents.CALLBACK);
  }

  private static Mutes callsOf(List<Write> effects) {
    Mutes mutes = Mutes.NONE;
    for (Write effect : effects) {
      if (effect.call() != null) {
        mutes = mutes.with(effect.call().call().declaration(), effect.signature());
      }
    }
    return mutes;
  }

  /** A loop that was guilty only by a rare order may yet prove so by a sure one. */
  private Pins pinsOfAll(boolean rareOrder) {
    boolean tames =
        rareOrder
            && causes.stream().allMatch(site -> site.rule() == Rule.PAIRS_ORDER)
            && !divergence.restraints().pins().tamed().containsAll(causes);
    return tames ? Pins.NONE.taming(causes) : Pins.NONE.pinning(causes);
  }
}
