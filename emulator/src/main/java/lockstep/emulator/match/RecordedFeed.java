package lockstep.emulator.match;

import java.util.List;

/**
 * Delivers exactly what an earlier play of the match did, whatever the clients now send.
 *
 * <p>A trial needs this. Pinning a local value changes what a client would send or could click, and
 * the effect under study must not vanish merely because the match took another course.
 */
public final class RecordedFeed implements Feed {
  private final List<Delivery> deliveries;
  private final WorkMeter meter;
  private int next;
  private long chargedWork;

  public RecordedFeed(List<Delivery> deliveries) {
    this(deliveries, 0, new WorkMeter());
  }

  /** Begins with the delivery at {@code next}, and charges each turn to the meter. */
  RecordedFeed(List<Delivery> deliveries, int next, WorkMeter meter) {
    this.deliveries = deliveries;
    this.next = next;
    this.meter = meter;
  }

  /** The work that the match has done so far is not charged. */
  void chargeFrom(Match match) {
    chargedWork = match.work();
  }

  @Override
  public int nextTurn(int turn) {
    return next < deliveries.size() ? deliveries.get(next).turn() : Integer.MAX_VALUE;
  }

  @Override
  public void deliver(Match match) {
    while (nextTurn(0) <= match.turn()) {
      match.forEachClient(deliveries.get(next++).action());
    }
    chargedWork = meter.chargeTurn(match, chargedWork);
  }
}
