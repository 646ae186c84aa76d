/**
 * The commands: each reads its options, calls the emulator and hands the result to a {@link
 * lockstep.cli.command.Publisher}. Uses every other package under {@code lockstep.cli}.
 */
@NullMarked
package lockstep.cli.command;

import org.jspecify.annotations.NullMarked;
