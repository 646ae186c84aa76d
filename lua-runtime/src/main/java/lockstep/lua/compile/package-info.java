/** Turns a syntax tree into register code. May use grammar, syntax, code and value. */
@NullMarked
package lockstep.lua.compile;

import org.jspecify.annotations.NullMarked;
