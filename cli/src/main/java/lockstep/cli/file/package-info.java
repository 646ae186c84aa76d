/** Reading and writing files, with errors that name the file. Uses {@code text}. */
@NullMarked
package lockstep.cli.file;

import org.jspecify.annotations.NullMarked;
