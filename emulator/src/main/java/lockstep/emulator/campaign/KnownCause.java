package lockstep.emulator.campaign;

import java.util.List;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.variation.Site;

/**
 * What the diagnoses of one cause add up to.
 *
 * @param sites those that the latest diagnosis blamed
 * @param muting its restraints in a match that looks for further effects
 * @param pinning its restraints in a match that looks for other bugs
 * @param pin its restraints once the search for further effects has ended
 * @param work the Lua steps that it took to coverage its desyncs
 */
record KnownCause(
    List<Site> sites,
    boolean direct,
    boolean byTerrainHeight,
    Restraints muting,
    Restraints pinning,
    Restraints pin,
    int diagnoses,
    int effects,
    long work) {
  /** Each diagnosis plays a match several times, so past these a cause is pinned in every match. */
  private static final int MAX_DIAGNOSES = 60;

  private static final int MAX_DIRECT_DIAGNOSES = 10;
  private static final int MAX_DIRECT_EFFECTS = 20;
  private static final long MAX_DIRECT_WORK = 200_000_000;

  static KnownCause of(Diagnosis diagnosis) {
    return new KnownCause(
        diagnosis.causes(),
        diagnosis.isDirect(),
        diagnosis.isByTerrainHeight(),
        diagnosis.remedy(),
        diagnosis.isDirect() || diagnosis.mutesABeginning() ? diagnosis.pin() : diagnosis.remedy(),
        diagnosis.pin(),
        1,
        diagnosis.finding().effects().size(),
        diagnosis.divergence().work());
  }

  KnownCause plus(KnownCause later) {
    return new KnownCause(
        later.sites,
        direct || later.direct,
        byTerrainHeight && later.byTerrainHeight,
        muting.with(later.muting),
        pinning.with(later.pinning),
        pin.with(later.pin),
        diagnoses + later.diagnoses,
        effects + later.effects,
        work + later.work);
  }

  boolean isGivenUp() {
    return direct
        ? diagnoses >= MAX_DIRECT_DIAGNOSES
            || effects >= MAX_DIRECT_EFFECTS
            || work >= MAX_DIRECT_WORK
        : diagnoses >= MAX_DIAGNOSES;
  }
}
