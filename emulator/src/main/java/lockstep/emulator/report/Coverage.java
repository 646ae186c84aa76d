package lockstep.emulator.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much of the map a run tested.
 *
 * @param callbacks each function that the map gave to a timer or a trigger
 * @param sites each line at which clients can differ
 * @param source the author's functions and lines
 */
public record Coverage(List<Item> callbacks, List<Item> sites, SourceCoverage source) {
  public static final Coverage NONE = new Coverage(List.of(), List.of());

  public Coverage(List<Item> callbacks, List<Item> sites) {
    this(callbacks, sites, SourceCoverage.NONE);
  }

  /**
   * A callback or a site.
   *
   * @param what {@code action}, or a name such as {@code pairs}
   * @param assumed whether it was reached only under assumptions
   * @param ignored whether it caused a desync that a comment accepts
   * @param guard what kept a site from being reached, if that is known
   */
  public record Item(
      Position position,
      String what,
      boolean reached,
      boolean assumed,
      boolean ignored,
      @Nullable Place guard) {
    public Item(Position position, String what, boolean reached) {
      this(position, what, reached, false, false, null);
    }

    public Reach reach() {
      return Reach.of(reached, assumed);
    }
  }

  public Tally functions() {
    return source.functions();
  }

  public Tally lines() {
    return source.lines();
  }

  public int callbacksRun() {
    return countReached(callbacks);
  }

  public int sitesReached() {
    return countReached(sites);
  }

  private static int countReached(List<Item> items) {
    return (int) items.stream().filter(Item::reached).count();
  }
}
