/** Reads bytes into a syntax tree with the ANTLR grammar. May use syntax, code and value. */
@NullMarked
package lockstep.lua.grammar;

import org.jspecify.annotations.NullMarked;
