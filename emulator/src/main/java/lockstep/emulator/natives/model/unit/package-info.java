/** The natives of units, items, destructables and their groups. Uses {@code common}. */
@NullMarked
package lockstep.emulator.natives.model.unit;

import org.jspecify.annotations.NullMarked;
