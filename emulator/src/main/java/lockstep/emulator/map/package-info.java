/**
 * Turns what the user names as MAP into a {@link lockstep.emulator.map.GameMap}: its script,
 * strings, bounds and frame definitions. Uses its sub-packages, {@code packaged} and {@code
 * report}.
 */
@NullMarked
package lockstep.emulator.map;

import org.jspecify.annotations.NullMarked;
