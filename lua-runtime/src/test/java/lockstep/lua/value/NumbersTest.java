package lockstep.lua.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.luaj.vm2.LuaValue;

class NumbersTest {
  @Test
  void floatTextIsTheExactValueRoundedToSevenDigits() {
    Random random = new Random(1);
    MathContext sevenDigits = new MathContext(7, RoundingMode.HALF_EVEN);
    for (int i = 0; i < 20_000; i++) {
      float value = Math.scalb(random.nextFloat() - 0.5f, random.nextInt(80) - 40);
      assertThat(new BigDecimal(Numbers.format(value)))
          .isEqualByComparingTo(new BigDecimal(value).round(sevenDigits));
    }
  }

  @Test
  void orderIsExactAndPutsNanLast() {
    assertThat(Numbers.compare(LuaValue.valueOf(16_777_217), LuaFloat.of(16_777_216f)))
        .isPositive();
    assertThat(Numbers.compare(LuaFloat.of(-0f), LuaValue.valueOf(0))).isZero();
    assertThat(Numbers.compare(LuaFloat.of(Float.POSITIVE_INFINITY), LuaFloat.of(Float.NaN)))
        .isNegative();
  }
}
