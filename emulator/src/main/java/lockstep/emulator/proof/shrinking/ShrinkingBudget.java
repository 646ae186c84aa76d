package lockstep.emulator.proof.shrinking;

/**
 * Deals out the work for shrinking a run's findings, in Lua steps. It goes by what was dealt and
 * not by what was spent, which is known only at times that no seed decides.
 */
public final class ShrinkingBudget {
  /** For the first desync. An error gets half, since it only warns. */
  private static final long USUAL_WORK = 80_000_000;

  /** After so many findings, each gets half as much; after three times as many, a quarter. */
  private static final int HALVING_FINDINGS = 8;

  /** A heavy map's finding gets so many plays of its match on top, while the reserve lasts. */
  private static final int FURTHER_PLAYS = 4;

  private int dealt;
  private long reserve;

  /** Sets a part of a search's work aside for the findings of heavy maps. */
  public void reserveFrom(double searchWork) {
    reserve = (long) (searchWork / 2);
  }

  /** For a finding whose match costs {@code matchWork} to play. */
  public long deal(boolean isDesync, long matchWork) {
    long further = Math.min(FURTHER_PLAYS * matchWork, reserve / 5);
    reserve -= further;
    return further
        + USUAL_WORK * HALVING_FINDINGS / (HALVING_FINDINGS + dealt++) / (isDesync ? 1 : 2);
  }
}
