/**
 * A step of the build, which does to the finished jar what Java would do at every start. It uses
 * nothing else of ours, and is not shipped.
 */
@NullMarked
package lockstep.cli.linker;

import org.jspecify.annotations.NullMarked;
