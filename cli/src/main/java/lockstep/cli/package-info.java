/** The program's entry points. Uses {@code command} and the packages under it. */
@NullMarked
package lockstep.cli;

import org.jspecify.annotations.NullMarked;
