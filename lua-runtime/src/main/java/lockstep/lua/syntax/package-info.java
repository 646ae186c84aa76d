/** The syntax tree of Lua 5.3, and places in its source. May use code and value. */
@NullMarked
package lockstep.lua.syntax;

import org.jspecify.annotations.NullMarked;
