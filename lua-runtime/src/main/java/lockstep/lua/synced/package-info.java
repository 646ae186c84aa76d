/**
 * A map and a set whose loops run in sorted key order, and their bindings for plain Lua and for
 * typescript-to-lua bundles. The collections use only the JDK; the bindings use LuaJ, {@code
 * lockstep.lua.value} and {@code lockstep.lua.vm}.
 */
@NullMarked
package lockstep.lua.synced;

import org.jspecify.annotations.NullMarked;
