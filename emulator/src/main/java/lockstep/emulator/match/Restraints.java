package lockstep.emulator.match;

import lockstep.emulator.natives.Mutes;
import lockstep.emulator.variation.Pins;

/** What keeps known desyncs, or suspects under trial, from showing in a match. */
public record Restraints(Pins pins, Mutes mutes) {
  public static final Restraints NONE = new Restraints(Pins.NONE, Mutes.NONE);

  public Restraints with(Pins more) {
    return new Restraints(pins.with(more), mutes);
  }

  public Restraints with(Mutes more) {
    return new Restraints(pins, mutes.with(more));
  }

  public Restraints with(Restraints more) {
    return with(more.pins).with(more.mutes);
  }
}
