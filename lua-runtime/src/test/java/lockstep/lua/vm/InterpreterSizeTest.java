package lockstep.lua.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class InterpreterSizeTest {
  /** HotSpot leaves a larger method to its interpreter, which is some twenty times slower. */
  private static final int HUGE_METHOD_BYTES = 8000;

  @Test
  void dispatchLoopIsSmallEnoughToBeCompiled() {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    String classFile = Interpreter.class.getResource("Interpreter.class").toString();
    assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", classFile))
        .isZero();
    int lastOffset =
        Pattern.compile("(?m)^ +(\\d+): [a-z]")
            .matcher(listing.toString())
            .results()
            .mapToInt(instruction -> Integer.parseInt(instruction.group(1)))
            .max()
            .orElseThrow();
    assertThat(lastOffset).isLessThan(HUGE_METHOD_BYTES);
  }
}
