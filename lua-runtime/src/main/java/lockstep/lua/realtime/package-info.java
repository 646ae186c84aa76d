/**
 * Collections that one client writes and all clients agree on, their wire format, and their Lua
 * binding. The collections know the network only as a {@link lockstep.lua.realtime.Room}. May use
 * LuaJ, {@code lockstep.lua.value} and {@code lockstep.lua.vm}.
 */
@NullMarked
package lockstep.lua.realtime;

import org.jspecify.annotations.NullMarked;
