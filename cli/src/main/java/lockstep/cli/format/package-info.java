/**
 * An outcome as text, JSON, SARIF, JUnit XML, annotations, LCOV or a page. Writes no files. Uses
 * {@code gate}, {@code manual}, {@code file} and {@code text}.
 */
@NullMarked
package lockstep.cli.format;

import org.jspecify.annotations.NullMarked;
