/**
 * What the executor and its host tell each other: questions, limits, stacks and outcomes. Uses
 * {@code value} and {@code code}.
 */
@NullMarked
package lockstep.lua.host;

import org.jspecify.annotations.NullMarked;
