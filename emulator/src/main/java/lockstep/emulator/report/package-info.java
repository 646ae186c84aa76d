/** What a run found, as plain immutable data. Part of the public API; uses no other package. */
@NullMarked
package lockstep.emulator.report;

import org.jspecify.annotations.NullMarked;
