package lockstep.emulator.campaign;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.diagnosis.TerrainHeight;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.Setup;
import lockstep.emulator.natives.Mutes;
import lockstep.emulator.variation.Site;

/**
 * The desyncs found so far, and two ways of keeping them from ending a match.
 *
 * <p>Muting a local read's effects one by one finds them all, but the map may never get going
 * without them, or never stop a timer. Pinning the read lets it. So half of the matches do each,
 * where the read is not cached or its effect begins something.
 *
 * @param mutingArtefacts the pins that only other pins have made necessary, in matches that mute
 * @param pinningArtefacts the same in the others, so that each half tests what the other cannot
 */
record KnownBugs(
    Map<Site, KnownCause> bySite, Restraints mutingArtefacts, Restraints pinningArtefacts) {
  static final KnownBugs NONE = new KnownBugs(Map.of(), Restraints.NONE, Restraints.NONE);

  /** A busy map reads terrain height for each missile, and none of those findings is certain. */
  private static final long MAX_TERRAIN_WORK = 100_000_000;

  Restraints restraintsFor(Setup setup) {
    boolean mutes = mutesIn(setup);
    boolean level = hasGivenUpOnTerrain();
    Restraints all = mutes ? mutingArtefacts : pinningArtefacts;
    for (KnownCause cause : bySite.values()) {
      boolean pinned = cause.isGivenUp() || (level && cause.byTerrainHeight());
      all = all.with(pinned ? cause.pin() : mutes ? cause.muting() : cause.pinning());
    }
    return level ? all.with(TerrainHeight.PINNED) : all;
  }

  /** The sets of sites that have been found guilty, in the order of their finding. */
  List<List<Site>> causes() {
    return bySite.values().stream().map(KnownCause::sites).toList();
  }

  /** Whether all that the diagnosis would mute is known as some cause's effect already. */
  boolean mutes(Diagnosis diagnosis) {
    return bySite.values().stream()
        .map(cause -> cause.muting().mutes())
        .reduce(Mutes.NONE, Mutes::with)
        .includes(diagnosis.remedy().mutes());
  }

  /** Whether the search for further effects of a known diagnosis's cause has ended early. */
  boolean hasGivenUpOn(Diagnosis diagnosis) {
    return Objects.requireNonNull(bySite.get(diagnosis.causes().get(0))).isGivenUp();
  }

  boolean hasGivenUpOnTerrain() {
    return bySite.values().stream()
            .filter(KnownCause::byTerrainHeight)
            .mapToLong(KnownCause::work)
            .sum()
        >= MAX_TERRAIN_WORK;
  }

  KnownBugs with(Diagnosis diagnosis) {
    if (diagnosis.isArtefact()) {
      return mutesIn(diagnosis.divergence().setup())
          ? new KnownBugs(bySite, mutingArtefacts.with(diagnosis.remedy()), pinningArtefacts)
          : new KnownBugs(bySite, mutingArtefacts, pinningArtefacts.with(diagnosis.remedy()));
    }
    Map<Site, KnownCause> more = new LinkedHashMap<>(bySite);
    more.merge(diagnosis.causes().get(0), KnownCause.of(diagnosis), KnownCause::plus);
    return new KnownBugs(more, mutingArtefacts, pinningArtefacts);
  }

  private static boolean mutesIn(Setup setup) {
    return setup.seed() % 2 == 0;
  }
}
