package lockstep.emulator.diagnosis;

import java.lang.ref.SoftReference;

/**
 * An traced that is kept only while memory allows, and otherwise held again. It keeps all its
 * clients alive, which doubles what a job takes while trials play.
 */
final class SpareInquest {
  private final Divergence divergence;
  private SoftReference<TracedDivergence> kept = new SoftReference<>(null);

  SpareInquest(Divergence divergence) {
    this.divergence = divergence;
  }

  /** Objects of one answer mean nothing to another, except for sites and signatures. */
  TracedDivergence get() {
    TracedDivergence traced = kept.get();
    if (traced == null) {
      traced = new TracedDivergence(divergence);
      kept = new SoftReference<>(traced);
    }
    return traced;
  }
}
