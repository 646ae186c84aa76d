/** The shapes of native that many families share. Uses no family. */
@NullMarked
package lockstep.emulator.natives.model.common;

import org.jspecify.annotations.NullMarked;
