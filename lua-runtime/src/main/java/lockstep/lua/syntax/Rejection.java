package lockstep.lua.syntax;

/** Why a script is not valid Lua, and at which byte. Each stage of the compiler throws it. */
public final class Rejection extends RuntimeException {
  private final int offset;
  private final String reason;

  public Rejection(int offset, String reason) {
    super(reason, null, false, false);
    this.offset = offset;
    this.reason = reason;
  }

  public int offset() {
    return offset;
  }

  public String reason() {
    return reason;
  }
}
