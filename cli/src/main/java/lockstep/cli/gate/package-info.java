/**
 * From what was played to whether it passes: the baseline, the coverage minimum and the joining of
 * shards. Uses {@code file}, {@code text} and the emulator's report.
 */
@NullMarked
package lockstep.cli.gate;

import org.jspecify.annotations.NullMarked;
