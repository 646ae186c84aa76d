package lockstep.lua.vm;

import java.util.List;
import lockstep.lua.host.StackEntry;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** A Lua error on its way to a {@code pcall} or to the host. */
public final class ScriptError extends LuaError {
  private record BadArgument(int number, String function, String reason) {
    /** To Lua code that made the call, {@code string.rep} is just {@code rep}. */
    BadArgument asWritten(boolean method) {
      String field = function.substring(function.lastIndexOf('.') + 1);
      return new BadArgument(method ? number - 1 : number, field, reason);
    }

    String message() {
      return number == 0
          ? "calling '" + function + "' on bad self (" + reason + ")"
          : "bad argument #" + number + " to '" + function + "' (" + reason + ")";
    }
  }

  private transient LuaValue value;
  private boolean located;
  private boolean overflow;
  private transient @Nullable BadArgument badArgument;
  private transient @Nullable List<StackEntry> stack;

  /** The executor puts the {@code file:line:} of the calling Lua code before the message. */
  public ScriptError(String message) {
    this(Text.of(message), false);
  }

  private ScriptError(LuaValue value, boolean located) {
    super("");
    this.value = value;
    this.located = located;
  }

  /** Raises exactly this value. */
  public static ScriptError of(LuaValue value) {
    return new ScriptError(value, true);
  }

  /** Arguments count from 1. If the call was {@code a:f()}, the executor leaves {@code a} out. */
  public static ScriptError badArgument(int number, String function, String reason) {
    BadArgument argument = new BadArgument(number, function, reason);
    ScriptError error = new ScriptError(argument.message());
    error.badArgument = argument;
    return error;
  }

  static ScriptError overflow(String message) {
    ScriptError error = new ScriptError(message);
    error.overflow = true;
    return error;
  }

  /** Gives an error that has just left Java code its position, which is that of the frame. */
  static ScriptError located(LuaError thrown, CallFrame frame) {
    ScriptError error = thrown instanceof ScriptError own ? own : adopt(thrown);
    if (!error.located) {
      error.located = true;
      BadArgument bad = error.badArgument;
      if (bad != null && frame.closure != null) {
        error.value = Text.of(bad.asWritten(VariableNames.isCallingMethod(frame)).message());
      }
      error.prefix(frame);
    }
    return error;
  }

  private static ScriptError adopt(LuaError error) {
    LuaValue object = error.getMessageObject();
    return object == null || object instanceof LuaString
        ? new ScriptError(String.valueOf(error.getMessage()))
        : of(object);
  }

  void prefix(CallFrame frame) {
    if (value instanceof LuaString text) {
      value = Concatenation.join(Text.of(frame.position()), text);
    }
  }

  /** Remembers the stack of the first call only, which is where the error arose. */
  void captureStack(LuaState state) {
    if (stack == null) {
      stack = state.stack();
    }
  }

  List<StackEntry> stack() {
    return stack == null ? List.of() : stack;
  }

  boolean isOverflow() {
    return overflow;
  }

  @Override
  public LuaValue getMessageObject() {
    return value;
  }

  @Override
  public String getMessage() {
    return value.isstring()
        ? Text.decode(value)
        : "(error object is a " + value.typename() + " value)";
  }

  /** Scripts raise errors in loops, and Java's stack tells nothing about them. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
