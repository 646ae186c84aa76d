/** Compiled Lua: immutable once built, and shared by every client and thread. Uses only LuaJ. */
@NullMarked
package lockstep.lua.code;

import org.jspecify.annotations.NullMarked;
