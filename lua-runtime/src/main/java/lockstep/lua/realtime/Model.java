package lockstep.lua.realtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Plain data, frozen: a boolean, a number, a string, or nested tables of them. */
public final class Model {
  private final LuaString encoded;

  /** The text is one well-formed value of the wire format. */
  Model(String text) {
    this.encoded = Bytes.toLua(text);
  }

  /**
   * A copy of the value's raw contents.
   *
   * @throws IllegalArgumentException if it is not plain data, or is too deep or too large
   */
  public static Model of(LuaValue value) {
    return new Model(ModelWriter.write(value));
  }

  static Model of(int number) {
    return of(LuaValue.valueOf(number));
  }

  /** A new copy at each call, so that no reader can change what another one sees. */
  public LuaValue toLua() {
    return Objects.requireNonNull(new ModelReader(text()).value());
  }

  LuaString encoded() {
    return encoded;
  }

  String text() {
    return Bytes.of(encoded);
  }

  /** The integer that this is, or -1 if it is anything but an integer from 0 up. */
  int unsigned() {
    return encoded.luaByte(0) == 'i' ? Math.max(-1, toLua().toint()) : -1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Model model && encoded.equals(model.encoded);
  }

  @Override
  public int hashCode() {
    return encoded.hashCode();
  }

  @Override
  public String toString() {
    return text();
  }
}
