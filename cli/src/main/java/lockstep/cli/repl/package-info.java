/**
 * The REPL's commands, its output and its terminal. Uses {@code format}, {@code file}, {@code text}
 * and the emulator's sessions. Only this package uses JLine.
 */
@NullMarked
package lockstep.cli.repl;

import org.jspecify.annotations.NullMarked;
