/**
 * One match: clients that advance in lockstep, what reaches them on each turn, and the comparing of
 * their digests. Uses everything that makes up a client, and {@code input}.
 */
@NullMarked
package lockstep.emulator.match;

import org.jspecify.annotations.NullMarked;
