/**
 * The values that the game's Lua has and LuaJ's lacks: 32-bit floats, tables whose order the host
 * chooses, and the host's own userdata. Uses only LuaJ.
 */
@NullMarked
package lockstep.lua.value;

import org.jspecify.annotations.NullMarked;
