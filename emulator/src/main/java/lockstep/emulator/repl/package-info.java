/**
 * A match that a user drives line by line, and what can be seen of it. Prints nothing. Uses the top
 * package, {@code match}, {@code checkpoint}, {@code diagnosis}, {@code campaign} and {@code
 * replay}.
 */
@NullMarked
package lockstep.emulator.repl;

import org.jspecify.annotations.NullMarked;
