package lockstep.lua.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RemainderTest {
  private static void check(float a, float b) {
    assertEquals(a % b, ArithmeticOperator.remainder(a, b), () -> a + " % " + b);
  }

  @Test
  void agreesWithJavaOnTheEdges() {
    float[] edges = {
      0, Float.MIN_VALUE, 1, 360, 0x1p24f, Float.MAX_VALUE, Float.POSITIVE_INFINITY, Float.NaN
    };
    for (float a : edges) {
      for (float b : edges) {
        check(a, b);
        check(-a, b);
        check(a, -b);
      }
    }
  }

  @Test
  void agreesWithJavaAroundEveryKindOfMultiple() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 100_000; round++) {
      float b = Float.intBitsToFloat(random.nextInt());
      float multiple = b * (random.nextInt() >> random.nextInt(6, 32));
      check(multiple, b);
      check(Math.nextUp(multiple), b);
      check(Math.nextDown(multiple), b);
      check(multiple * random.nextFloat(), b);
    }
  }
}
