package lockstep.emulator.match;

/** How long the messages of a match take. */
public enum Latency {
  USUAL,
  /** Up to seconds, as under load. */
  LAGGING
}
