/** Lua's patterns, compiled and then matched without recursion. Uses only LuaJ. */
@NullMarked
package lockstep.lua.lib.pattern;

import org.jspecify.annotations.NullMarked;
