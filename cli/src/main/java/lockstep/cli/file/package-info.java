/**
 * Reading and writing files, with errors that name the file, and the binding of records to JSON.
 * Uses {@code text} and the emulator's report.
 */
@NullMarked
package lockstep.cli.file;

import org.jspecify.annotations.NullMarked;
