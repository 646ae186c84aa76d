/** What of the script has run. Uses only the Lua runtime. */
@NullMarked
package lockstep.emulator.coverage;

import org.jspecify.annotations.NullMarked;
