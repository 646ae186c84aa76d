package lockstep.emulator.match;

/**
 * Something that an input took for granted, and that the map's object data does not confirm.
 *
 * @param clause such as "that 'h000' has the ability 'A000'"
 */
public record Guess(int turn, String clause) {}
