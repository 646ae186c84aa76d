/** What of the script has run. Uses no other package. */
@NullMarked
package lockstep.emulator.coverage;

import org.jspecify.annotations.NullMarked;
