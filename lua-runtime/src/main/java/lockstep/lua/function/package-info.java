/** The kinds of Java function that Lua can call, and their lists of values. Uses {@code value}. */
@NullMarked
package lockstep.lua.function;

import org.jspecify.annotations.NullMarked;
