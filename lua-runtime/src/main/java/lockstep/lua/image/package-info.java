/**
 * Stores a compiled chunk as bytes, for code that is compiled when lockstep is built. An image is
 * trusted, and only the build that wrote it can read it. May use code and value.
 */
@NullMarked
package lockstep.lua.image;

import org.jspecify.annotations.NullMarked;
