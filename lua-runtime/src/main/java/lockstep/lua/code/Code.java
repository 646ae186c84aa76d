package lockstep.lua.code;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Prototype;

/**
 * One compiled function: a LuaJ prototype of {@link Opcode} instructions that knows its place in
 * the source. The compiler fills the inherited fields, and nothing writes them afterwards.
 */
public final class Code extends Prototype {
  private final String name;
  private final int startOffset;
  private final int endOffset;
  private final int[] offsets;
  private @Nullable Chunk chunk;
  private @Nullable Code parent;
  private int id;
  private int base;

  /** Takes over {@code offsets}, which holds a byte offset in the source for each instruction. */
  public Code(String name, int startOffset, int endOffset, int[] offsets) {
    this.name = name;
    this.startOffset = startOffset;
    this.endOffset = endOffset;
    this.offsets = offsets;
  }

  void place(Chunk chunk, @Nullable Code parent, int id, int base) {
    this.chunk = chunk;
    this.parent = parent;
    this.id = id;
    this.base = base;
  }

  public Chunk chunk() {
    return requireNonNull(chunk);
  }

  /** The function whose text holds this one; null for the main chunk. */
  public @Nullable Code parent() {
    return parent;
  }

  /** The index in {@link Chunk#functions}. */
  public int id() {
    return id;
  }

  /** The chunk-wide index of the first instruction. */
  public int base() {
    return base;
  }

  public int line(int pc) {
    return lineinfo[pc];
  }

  /** The byte offset in the source of what the instruction was compiled from. */
  public int offset(int pc) {
    return offsets[pc];
  }

  /** The byte offset of the keyword {@code function}. */
  public int startOffset() {
    return startOffset;
  }

  /** The byte offset just past the closing {@code end}. */
  public int endOffset() {
    return endOffset;
  }

  /** {@code main chunk}, {@code A.b:c}, the name that it is assigned to, or empty. */
  public String name() {
    return name;
  }
}
