package lockstep.emulator.report;

import java.util.List;

/**
 * What led up to a desync.
 *
 * @param inputs the last inputs that all clients received
 * @param lanes each client's native calls around the effect
 */
public record Timeline(List<Moment> inputs, List<Lane> lanes) {
  public static final Timeline EMPTY = new Timeline(List.of(), List.of());

  /** An input, described in words, at a game time in seconds. */
  public record Moment(double time, String text) {}

  /** The calls of one client, and the slot of its player. */
  public record Lane(int client, int player, List<Call> calls) {}

  /** A native call with its arguments, and whether it wrote state that differs. */
  public record Call(double time, String text, Position position, boolean differs) {}
}
