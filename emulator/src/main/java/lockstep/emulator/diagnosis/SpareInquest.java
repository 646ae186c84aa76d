package lockstep.emulator.diagnosis;

import java.lang.ref.SoftReference;

/**
 * An inquest that is kept only while memory allows, and otherwise held again. It keeps all its
 * clients alive, which doubles what a job takes while trials play.
 */
final class SpareInquest {
  private final Divergence divergence;
  private SoftReference<Inquest> kept = new SoftReference<>(null);

  SpareInquest(Divergence divergence) {
    this.divergence = divergence;
  }

  /** Objects of one answer mean nothing to another, except for sites and signatures. */
  Inquest get() {
    Inquest inquest = kept.get();
    if (inquest == null) {
      inquest = new Inquest(divergence);
      kept = new SoftReference<>(inquest);
    }
    return inquest;
  }
}
