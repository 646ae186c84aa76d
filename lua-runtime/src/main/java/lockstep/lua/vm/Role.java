package lockstep.lua.vm;

/** What a frame is for when it is not simply running Lua code. */
enum Role {
  /** A Lua frame whose current instruction waits for a metamethod's result. */
  INTERRUPTED,
  /** Java called in here, and gets the results or the error. */
  ENTRY,
  /** The bottom of a coroutine. */
  COROUTINE,
  /** {@code pcall} or {@code xpcall}, waiting for its function. */
  PROTECTED,
  /** {@code xpcall}, waiting for its message handler. */
  HANDLING,
  /** A {@link ResumableFunction}, waiting for its callback. */
  RESUMABLE,
  /** {@code coroutine.resume}, waiting for the coroutine. */
  RESUMER,
  /** A function made by {@code coroutine.wrap}, waiting for the coroutine. */
  WRAPPER,
  /** A yield or a suspension, waiting to be resumed. */
  PAUSED;

  boolean stopsErrors() {
    return this == ENTRY || this == COROUTINE || this == PROTECTED || this == HANDLING;
  }
}
