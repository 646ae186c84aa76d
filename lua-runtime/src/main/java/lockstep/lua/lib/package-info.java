/** Lua's standard libraries, as far as the game has them. Uses the executor and the values. */
@NullMarked
package lockstep.lua.lib;

import org.jspecify.annotations.NullMarked;
