import java.io.IOException;
import java.io.UncheckedIOException;

/** Lets the benchmark measure the other side of a ratio between two measures of this one. */
final class Turns {
  private Turns() {}

  /** Prints a line, and waits for one byte of input or for its end. */
  static void end(String line) {
    System.out.println(line);
    try {
      System.in.read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
