/** The natives that have a model, a family to a file. Uses {@code natives} and {@code world}. */
@NullMarked
package lockstep.emulator.natives.model;

import org.jspecify.annotations.NullMarked;
