package lockstep.emulator.campaign;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.Setup;
import lockstep.emulator.variation.Pins;
import lockstep.emulator.variation.Site;

/**
 * The desyncs found so far, and two ways of keeping them from ending a match.
 *
 * <p>Muting a local read's effects one by one finds them all, but the map may never get going
 * without them. Pinning the read lets it. So half of the matches do each, where the read is not
 * cached.
 *
 * @param rounds for each cause, how many diagnoses and effects it has had
 */
record KnownBugs(Restraints muting, Restraints pinning, Map<Site, Rounds> rounds) {
  static final KnownBugs NONE = new KnownBugs(Restraints.NONE, Restraints.NONE, Map.of());

  /** Each diagnosis plays a match several times, so past these a cause is pinned in every match. */
  private static final int MAX_DIAGNOSES = 60;

  private static final int MAX_DIRECT_DIAGNOSES = 10;
  private static final int MAX_DIRECT_EFFECTS = 20;

  record Rounds(List<Site> causes, int diagnoses, int effects) {}

  Restraints restraintsFor(Setup setup) {
    return setup.seed() % 2 == 0 ? muting : pinning;
  }

  /** The sets of sites that have been found guilty, in the order of their finding. */
  List<List<Site>> causes() {
    return rounds.values().stream().map(Rounds::causes).toList();
  }

  /** Whether all that the diagnosis would mute is muted already. */
  boolean mutes(Diagnosis diagnosis) {
    return muting.mutes().includes(diagnosis.remedy().mutes());
  }

  /** Whether the search for further effects of its cause has ended early. */
  boolean hasGivenUpOn(Diagnosis diagnosis) {
    return isTooMany(rounds, diagnosis);
  }

  KnownBugs with(Diagnosis diagnosis) {
    Map<Site, Rounds> more = new LinkedHashMap<>(rounds);
    more.merge(
        diagnosis.causes().get(0),
        new Rounds(diagnosis.causes(), 1, diagnosis.finding().effects().size()),
        (a, b) -> new Rounds(b.causes(), a.diagnoses() + b.diagnoses(), a.effects() + b.effects()));
    Restraints pin = Restraints.NONE.with(Pins.NONE.pinning(diagnosis.firstCallbacksCauses()));
    boolean tooMany = isTooMany(more, diagnosis);
    return new KnownBugs(
        muting.with(tooMany ? pin : diagnosis.remedy()),
        pinning.with(tooMany || diagnosis.isDirect() ? pin : diagnosis.remedy()),
        more);
  }

  private static boolean isTooMany(Map<Site, Rounds> rounds, Diagnosis diagnosis) {
    Rounds spent = rounds.getOrDefault(diagnosis.causes().get(0), new Rounds(List.of(), 0, 0));
    return diagnosis.isDirect()
        ? spent.diagnoses() >= MAX_DIRECT_DIAGNOSES || spent.effects() >= MAX_DIRECT_EFFECTS
        : spent.diagnoses() >= MAX_DIAGNOSES;
  }
}
