/** Reads source maps and typescript-to-lua's traceback tables. Uses no other package of ours. */
@NullMarked
package lockstep.emulator.source.mapping;

import org.jspecify.annotations.NullMarked;
