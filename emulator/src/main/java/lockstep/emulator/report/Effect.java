package lockstep.emulator.report;

import java.util.List;

/**
 * The call through which a difference between clients reached the game.
 *
 * @param nativeName the native that was called; empty for a finding that is no desync
 * @param time game time in seconds
 * @param clients what the differing state was on each client at the turn's end
 */
public record Effect(Place place, String nativeName, double time, List<ClientValue> clients) {
  /** One client's value of the state that differs. */
  public record ClientValue(int client, String value) {}
}
