/**
 * The settings of a run, declared once for both the command line and {@code lockstep.toml}. Uses
 * {@code gate}, {@code file}, {@code text} and the emulator's options.
 */
@NullMarked
package lockstep.cli.settings;

import org.jspecify.annotations.NullMarked;
