package lockstep.emulator.proof.restraint;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import lockstep.emulator.game.natives.Mutes;
import lockstep.emulator.game.variation.Pins;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.match.RestraintPolicy;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.proof.diagnosis.Diagnosis;
import lockstep.emulator.proof.diagnosis.TerrainHeight;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Rule;
import lockstep.lua.code.Code;

/**
 * What the diagnoses of one place add up to, and how each policy restrains them.
 *
 * @param first the finding of the first diagnosis
 * @param sites the sets of sites that they blamed
 * @param restraints for each policy
 * @param pin what ends all effects, at the risk of hiding other bugs
 * @param effects the calls that were seen to differ
 * @param cached whether it is a local answer that the map may keep and use in many places
 * @param endsStart whether it makes the map's start fail on some clients
 * @param work the Lua steps that it took to reach its desyncs
 */
record KnownCause(
    Finding first,
    Set<List<Site>> sites,
    Map<RestraintPolicy, Restraints> restraints,
    Pins pin,
    Mutes effects,
    boolean cached,
    boolean endsStart,
    int diagnoses,
    long work) {
  /** Each diagnosis plays a match several times, so past these a cause is pinned for good. */
  private static final int MAX_CACHED_DIAGNOSES = 60;

  private static final int MAX_DIAGNOSES = 24;
  private static final int MIN_DIAGNOSES = 2;
  private static final long MAX_WORK = 200_000_000;

  /** For a cause whose pin ends all of its kind. */
  private static final long MAX_WORK_ON_KIND = 20_000_000;

  static KnownCause of(Diagnosis diagnosis) {
    Map<RestraintPolicy, Restraints> restraints = new EnumMap<>(RestraintPolicy.class);
    for (RestraintPolicy policy : RestraintPolicy.values()) {
      restraints.put(policy, restraintOf(diagnosis, policy));
    }
    boolean cached = diagnosis.isLocal() && !diagnosis.isDirect();
    return new KnownCause(
        diagnosis.finding(),
        Set.of(diagnosis.sites()),
        restraints,
        widestPinOf(diagnosis),
        diagnosis.calls(),
        cached,
        cached && endsStart(diagnosis) && !diagnosis.needsUnsureVariation(),
        1,
        diagnosis.divergence().work());
  }

  KnownCause plus(KnownCause later) {
    Map<RestraintPolicy, Restraints> both = new EnumMap<>(restraints);
    later.restraints.forEach((policy, more) -> both.merge(policy, more, Restraints::with));
    Set<List<Site>> allSites = new LinkedHashSet<>(sites);
    allSites.addAll(later.sites);
    return new KnownCause(
        first,
        allSites,
        both,
        pin.with(later.pin),
        effects.with(later.effects),
        cached && later.cached,
        endsStart || later.endsStart,
        diagnoses + later.diagnoses,
        work + later.work);
  }

  Restraints restraintsFor(RestraintPolicy policy) {
    return isGivenUp() ? pinnedForGood() : requireNonNull(restraints.get(policy));
  }

  Restraints pinnedForGood() {
    return Restraints.NONE
        .with(requireNonNull(restraints.get(RestraintPolicy.PIN)).pins())
        .with(pin);
  }

  /** What no match looks for any more because of it, if anything. */
  Optional<String> gap() {
    String place = "the desync at " + first.cause().position();
    if (isGivenUp() && !pinnedForGood().pins().natives().isEmpty()) {
      return Optional.of(
          place
              + " may have more effects than are listed, and hide other "
              + first.rule().id()
              + " desyncs");
    }
    return Optional.of(place + " may have more effects than are listed")
        .filter(unused -> isGivenUp() || endsStart);
  }

  boolean isGivenUp() {
    if (!pin.natives().isEmpty() && work >= MAX_WORK_ON_KIND) {
      return true;
    }
    return cached
        ? diagnoses >= MAX_CACHED_DIAGNOSES
        : diagnoses >= MAX_DIAGNOSES || (diagnoses > MIN_DIAGNOSES && work >= MAX_WORK);
  }

  /** A map reads terrain height for each missile, and none of those findings is certain. */
  private static Pins widestPinOf(Diagnosis diagnosis) {
    return diagnosis.causes().stream().allMatch(one -> TerrainHeight.NATIVES.contains(one.what()))
        ? Pins.NONE.pinningEverywhere(TerrainHeight.NATIVES)
        : Pins.NONE.pinning(ofFirstCallback(diagnosis).stream().map(Site::forAllCallers).toList());
  }

  private static Restraints restraintOf(Diagnosis diagnosis, RestraintPolicy policy) {
    boolean mutes = policy == RestraintPolicy.MUTE;
    boolean hasCall = diagnosis.calls().holds(diagnosis.effect().signature());
    boolean mayFeedOthers =
        numbersObjects(diagnosis)
            || (!diagnosis.isLocal()
                && !diagnosis.needsUnsureVariation()
                && !diagnosis.effect().underCause());
    if (mayFeedOthers && hasCall && diagnosis.skip() == null && mutes) {
      return Restraints.NONE.with(diagnosis.calls());
    } else if (numbersObjects(diagnosis) && !mutes) {
      // An id that is pinned where it is stored would no longer be found where it is looked up.
      return Restraints.NONE.with(
          Pins.NONE.pinningEverywhere(
              diagnosis.causes().stream().map(Diagnosis.Cause::what).collect(Collectors.toSet())));
    }
    boolean canMute = diagnosis.isLocal() && hasCall;
    // Ending a callback on every client is the last resort: it is for a cached answer alone.
    boolean mayCut =
        !diagnosis.isDirect() && !endsStart(diagnosis) && !diagnosis.needsUnsureVariation();
    return mutes && canMute && (diagnosis.skip() == null || mayCut)
        ? Restraints.NONE.with(diagnosis.calls())
        : Restraints.NONE.with(pinOf(diagnosis));
  }

  /** A site that was guilty only by an unsure variation may yet prove so by a sure one. */
  static Pins pinOf(Diagnosis diagnosis) {
    List<Site> sites = diagnosis.isLocal() ? ofFirstCallback(diagnosis) : diagnosis.sites();
    boolean ofOneKind =
        diagnosis.causes().stream().map(Diagnosis.Cause::what).distinct().count() == 1;
    if (diagnosis.needsUnsureVariation() && ofOneKind) {
      return Pins.NONE.varyingSureOnly(diagnosis.sites());
    }
    Diagnosis.Skip skip = diagnosis.skip();
    return skip != null && diagnosis.isLocal()
        ? Pins.NONE.pinning(sites, skip.survivor())
        : Pins.NONE.pinning(sites);
  }

  private static boolean numbersObjects(Diagnosis diagnosis) {
    return diagnosis.sites().stream()
        .allMatch(site -> site.rule() == Rule.HANDLE_ID || site.rule() == Rule.ADDRESS);
  }

  private static boolean endsStart(Diagnosis diagnosis) {
    return diagnosis.skip() != null && diagnosis.divergence().turn() == 0;
  }

  /** Each cause in another callback may be a bug of its own. */
  private static List<Site> ofFirstCallback(Diagnosis diagnosis) {
    Code first = diagnosis.causes().get(0).callback();
    return diagnosis.causes().stream()
        .filter(cause -> Objects.equals(cause.callback(), first))
        .map(Diagnosis.Cause::site)
        .toList();
  }
}
