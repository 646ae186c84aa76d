package lockstep.emulator.map.objects;

import java.util.List;

/** How far a map's heroes can rise, and the experience that each level takes. */
public final class HeroLevels {
  /**
   * No hero passes this, whatever the map says. By the game's table its experience fits an integer.
   */
  public static final int LIMIT = 5000;

  /** Where heroes stop unless a map says otherwise. */
  public static final int STOCK_TOP = 10;

  private final int top;
  private final boolean known;
  private final int[] experience;

  private HeroLevels(int top, boolean known, int[] experience) {
    this.top = top;
    this.known = known;
    this.experience = experience;
  }

  /** The levels that the map's table leaves out follow from the one before, by its formula. */
  static HeroLevels of(GameplayConstants constants) {
    List<Float> table =
        constants.table("NeedHeroXP").isEmpty() ? List.of(200f) : constants.table("NeedHeroXP");
    double previous = constants.number("NeedHeroXPFormulaA", 1);
    double perLevel = constants.number("NeedHeroXPFormulaB", 100);
    double fixed = constants.number("NeedHeroXPFormulaC", 0);
    int[] experience = new int[LIMIT + 1];
    for (int level = 2; level <= LIMIT; level++) {
      double needed =
          level - 2 < table.size()
              ? table.get(level - 2)
              : previous * experience[level - 1] + perLevel * level + fixed;
      experience[level] = Math.max(experience[level - 1], (int) needed);
    }
    int top = (int) constants.number("MaxHeroLevel", constants.areKnown() ? STOCK_TOP : LIMIT);
    return new HeroLevels(Math.max(1, Math.min(top, LIMIT)), constants.areKnown(), experience);
  }

  /** The highest level, or {@link #LIMIT} if it is not known. */
  public int top() {
    return top;
  }

  public boolean isTopKnown() {
    return known;
  }

  public int experienceFor(int level) {
    return experience[Math.max(1, Math.min(level, LIMIT))];
  }
}
