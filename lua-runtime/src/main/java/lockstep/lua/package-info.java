/** The game's Lua, put together from the compiler, the executor and the libraries. */
@NullMarked
package lockstep.lua;

import org.jspecify.annotations.NullMarked;
