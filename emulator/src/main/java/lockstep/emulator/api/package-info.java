/**
 * The game's types, constants and natives as declared, read from three tables. Uses no other
 * package.
 */
@NullMarked
package lockstep.emulator.api;

import org.jspecify.annotations.NullMarked;
