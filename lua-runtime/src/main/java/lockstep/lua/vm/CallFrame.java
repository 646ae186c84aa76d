package lockstep.lua.vm;

import lockstep.lua.code.Code;
import lockstep.lua.host.StackEntry;
import lockstep.lua.host.StackVisitor;
import org.jspecify.annotations.Nullable;

/**
 * One call in progress. A fiber keeps its frames for reuse, so a call allocates nothing.
 *
 * <p>The function lies in the stack at {@code func}, where its results will go. A Lua frame's
 * registers start at {@code base}, with any extra arguments just below. A frame without a closure
 * stands for Java code: it calls the function at {@code base}, and finds the results there.
 */
final class CallFrame {
  static final int ALL_RESULTS = -1;
  static final int BYTES = 72;

  /** The callers that are remembered when tail calls replace them: the first and the latest. */
  private static final int TRAIL_LENGTH = 8;

  /** The bottom frame is its own caller. */
  final CallFrame caller;

  final int depth;
  @Nullable CallFrame callee;

  @Nullable Closure closure;

  /** Null while it runs Lua code, and in every frame that is not in use. */
  @Nullable Role role;

  int func;
  int base;
  int wanted;

  /** The instruction after the current one. */
  int pc;

  /** For a Java frame, how many arguments its call has, until that call is made; then -1. */
  int pendingArgs;

  /** A number that the role needs: how far a concatenation has got, or how many handlers failed. */
  int progress;

  /** The message handler of {@code xpcall}, or a resumable function's continuation. */
  @Nullable Object held;

  int trailCount;
  private Code @Nullable [] trailCodes;
  private int @Nullable [] trailPcs;

  CallFrame(@Nullable CallFrame caller) {
    this.caller = caller == null ? this : caller;
    this.depth = caller == null ? 0 : caller.depth + 1;
  }

  @SuppressWarnings("NullAway") // Asked only of Lua frames, on the hottest path.
  Closure lua() {
    return closure;
  }

  int currentPc() {
    return Math.max(0, pc - 1);
  }

  int instruction() {
    return lua().code.code[currentPc()];
  }

  /** The first slot that this frame does not use. */
  int top() {
    return closure == null ? base : base + closure.code.maxstacksize;
  }

  /** {@code "file:line: "}, or nothing for Java code. */
  String position() {
    return closure == null ? "" : new StackEntry(closure.code, currentPc()) + ": ";
  }

  /** Remembers the current instruction, before a tail call takes the frame over. */
  void leaveTrail() {
    if (trailCodes == null || trailPcs == null) {
      trailCodes = new Code[TRAIL_LENGTH];
      trailPcs = new int[TRAIL_LENGTH];
    }
    if (trailCount == TRAIL_LENGTH) {
      trailCount--;
      System.arraycopy(trailCodes, 2, trailCodes, 1, trailCount - 1);
      System.arraycopy(trailPcs, 2, trailPcs, 1, trailCount - 1);
    }
    trailCodes[trailCount] = lua().code;
    trailPcs[trailCount++] = currentPc();
  }

  /** Shows the visitor this frame and the callers that it replaced; false if it wants no more. */
  boolean show(StackVisitor visitor) {
    if (closure == null) {
      return true;
    }
    boolean more = visitor.visit(closure.code, currentPc());
    for (int i = trailCount - 1; more && i >= 0 && trailCodes != null && trailPcs != null; i--) {
      more = visitor.visit(trailCodes[i], trailPcs[i]);
    }
    return more;
  }
}
