/**
 * The stackless executor: calls, coroutines, tasks, limits and the simulated collector. Uses LuaJ,
 * {@code lockstep.lua.value} and {@code lockstep.lua.code}.
 */
@NullMarked
package lockstep.lua.vm;

import org.jspecify.annotations.NullMarked;
