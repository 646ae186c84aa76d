package lockstep.emulator.report;

import java.util.List;

/**
 * Where something happened.
 *
 * @param position the author's line nearest to it
 * @param stack the calls that led there, innermost first, library frames included
 * @param detail what happened there, as a phrase
 */
public record Place(Position position, List<Position> stack, String detail) {}
