package lockstep.lua.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

final class TrigonometryTest {
  @Test
  void givesTheFloatsOfStrictMath() {
    Random random = new Random(1);
    for (int i = 0; i < 10_000; i++) {
      float angle = i % 2 == 0 ? random.nextFloat(-10, 10) : Float.intBitsToFloat(random.nextInt());
      assertThat((Float) Trigonometry.sin(angle)).isEqualTo((Float) (float) StrictMath.sin(angle));
      assertThat((Float) Trigonometry.cos(angle)).isEqualTo((Float) (float) StrictMath.cos(angle));
    }
  }
}
