/** Words, times and colours for people, and the escaping of untrusted text. Uses nothing else. */
@NullMarked
package lockstep.cli.text;

import org.jspecify.annotations.NullMarked;
