/**
 * The public API: {@code Lockstep} plays a map by {@code Options} and gives a report. With the
 * package {@code report} it is all that stays compatible between releases; {@code LoadedMap} is
 * not.
 */
@NullMarked
package lockstep.emulator;

import org.jspecify.annotations.NullMarked;
