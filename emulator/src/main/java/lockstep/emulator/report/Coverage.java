package lockstep.emulator.report;

import java.util.List;

/**
 * How much of the map a run tested.
 *
 * @param callbacks each function that the map gave to a timer or a trigger
 * @param sites each line at which clients can differ
 */
public record Coverage(List<Item> callbacks, List<Item> sites) {
  public static final Coverage NONE = new Coverage(List.of(), List.of());

  /** A callback or a site, with what it is: {@code action}, or a name such as {@code pairs}. */
  public record Item(Position position, String what, boolean reached) {}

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
