package lockstep.emulator.match;

import java.util.Collection;
import lockstep.emulator.natives.Mutes;
import lockstep.emulator.variation.Pins;
import lockstep.emulator.variation.Site;

/**
 * What keeps known desyncs, or suspects under trial, from showing in a match.
 *
 * @param pinnedEffects the calls that were seen to differ without the pins; they are not dropped
 */
public record Restraints(Pins pins, Mutes mutes, Mutes pinnedEffects) {
  public static final Restraints NONE = new Restraints(Pins.NONE, Mutes.NONE, Mutes.NONE);

  public Restraints with(Pins more) {
    return new Restraints(pins.with(more), mutes, pinnedEffects);
  }

  public Restraints with(Mutes more) {
    return new Restraints(pins, mutes.with(more), pinnedEffects);
  }

  public Restraints with(Restraints more) {
    return new Restraints(
        pins.with(more.pins), mutes.with(more.mutes), pinnedEffects.with(more.pinnedEffects));
  }

  public Restraints without(Collection<Site> pinned) {
    return new Restraints(pins.without(pinned), mutes, pinnedEffects);
  }
}
