package lockstep.lua.vm;

import lockstep.lua.code.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * What the closures of one loaded chunk share. Code is common to all states, so this holds all that
 * changes.
 */
final class Instance {
  final LuaState state;

  /** Coverage, by instruction of the chunk. If nobody wants it, it is still quicker to mark. */
  final byte[] marks;

  /** Where in a table an instruction last found its field, at the index of the one after it. */
  final char[] hints;

  /** By function id, the closure made last. */
  final @Nullable Closure[] latest;

  Instance(LuaState state, Chunk chunk, byte @Nullable [] marks) {
    this.state = state;
    this.marks = marks != null ? marks : new byte[chunk.instructionCount()];
    this.hints = new char[chunk.instructionCount()];
    this.latest = new Closure[chunk.functions().size()];
  }
}
