package lockstep.lua.value;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** An IEEE 32-bit float. Unlike LuaJ's double, it stays a float when its value is whole. */
public final class LuaFloat extends LuaNumber {
  public final float v;

  private LuaFloat(float v) {
    this.v = v;
  }

  public static LuaFloat of(float value) {
    return new LuaFloat(value);
  }

  /** Whether a 32-bit integer has exactly this value. */
  @Override
  public boolean isint() {
    return (double) (int) v == (double) v;
  }

  @Override
  public boolean islong() {
    return isint();
  }

  @Override
  public boolean isvalidkey() {
    return !Float.isNaN(v);
  }

  @Override
  public int toint() {
    return (int) v;
  }

  @Override
  public long tolong() {
    return (long) v;
  }

  @Override
  public float tofloat() {
    return v;
  }

  @Override
  public double todouble() {
    return v;
  }

  @Override
  public int checkint() {
    if (!isint()) {
      throw new LuaError("number has no integer representation");
    }
    return (int) v;
  }

  @Override
  public long checklong() {
    return checkint();
  }

  @Override
  public LuaInteger checkinteger() {
    return valueOf(checkint());
  }

  @Override
  public double checkdouble() {
    return v;
  }

  @Override
  public int optint(int absent) {
    return checkint();
  }

  @Override
  public double optdouble(double absent) {
    return v;
  }

  @Override
  public String tojstring() {
    return Numbers.format(v);
  }

  @Override
  public String checkjstring() {
    return tojstring();
  }

  @Override
  public String optjstring(String absent) {
    return tojstring();
  }

  @Override
  public LuaString strvalue() {
    return Text.of(tojstring());
  }

  @Override
  public LuaValue tostring() {
    return strvalue();
  }

  @Override
  public LuaString checkstring() {
    return strvalue();
  }

  @Override
  public LuaString optstring(LuaString absent) {
    return strvalue();
  }

  @Override
  public boolean raweq(LuaValue other) {
    return other.raweq((double) v);
  }

  @Override
  public boolean raweq(double other) {
    return v == other;
  }

  @Override
  public boolean raweq(int other) {
    return (double) v == (double) other;
  }

  @Override
  public boolean eq_b(LuaValue other) {
    return raweq(other);
  }

  @Override
  public LuaValue eq(LuaValue other) {
    return valueOf(raweq(other));
  }

  /** Java's equality, by bits: use {@link #raweq(LuaValue)} for Lua's. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LuaFloat that && Float.compare(v, that.v) == 0;
  }

  @Override
  public int hashCode() {
    return Float.hashCode(v);
  }
}
