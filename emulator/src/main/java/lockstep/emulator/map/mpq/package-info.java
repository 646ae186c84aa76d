/** Reads MPQ archives as leniently as the game does. Uses no other package of ours. */
@NullMarked
package lockstep.emulator.map.mpq;

import org.jspecify.annotations.NullMarked;
