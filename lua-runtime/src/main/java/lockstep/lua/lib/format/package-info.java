/** C's printf and strftime conversions, in the C locale. Uses only LuaJ. */
@NullMarked
package lockstep.lua.lib.format;

import org.jspecify.annotations.NullMarked;
