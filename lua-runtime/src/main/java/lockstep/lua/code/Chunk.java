package lockstep.lua.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Prototype;

/** One compiled script: its functions, and what the compiler saw in its text. */
public final class Chunk {
  private final String name;
  private final byte[] source;
  private final List<Code> functions = new ArrayList<>();
  private final List<CallSite> calls;
  private final List<Comment> comments;
  private int instructionCount;

  /** Adopts {@code main} and the functions inside it. */
  public Chunk(
      String name, byte[] source, Code main, List<CallSite> calls, List<Comment> comments) {
    this.name = name;
    this.source = source;
    this.calls = List.copyOf(calls);
    this.comments = List.copyOf(comments);
    adopt(main, null);
  }

  private void adopt(Code code, @Nullable Code parent) {
    code.place(this, parent, functions.size(), instructionCount);
    functions.add(code);
    instructionCount += code.code.length;
    for (Prototype child : code.p) {
      adopt((Code) child, code);
    }
  }

  /** The name that messages show, such as {@code war3map.lua}. */
  public String name() {
    return name;
  }

  /** The bytes that were compiled. Shared: do not change them. */
  public byte[] source() {
    return source;
  }

  public Code main() {
    return functions.get(0);
  }

  /** Every function, each before those inside it. */
  public List<Code> functions() {
    return Collections.unmodifiableList(functions);
  }

  public int instructionCount() {
    return instructionCount;
  }

  public List<CallSite> calls() {
    return calls;
  }

  public List<Comment> comments() {
    return comments;
  }
}
