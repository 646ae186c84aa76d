package lockstep.emulator.report;

/** How much was played: matches, clients in each, and game time over all matches. */
public record Effort(int matches, int clients, double gameSeconds, long seed) {}
