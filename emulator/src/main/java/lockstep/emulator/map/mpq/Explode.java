package lockstep.emulator.map.mpq;

import static lockstep.emulator.map.mpq.PrefixCode.bits;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.commons.compress.utils.BitInputStream;

/**
 * Undoes the "implode" of PKWARE's Data Compression Library, which is not the ZIP method of that
 * name. The data is a series of letters and of copies from earlier output.
 */
final class Explode {
  private static final int END = 519;

  private Explode() {}

  /** Stops after {@code mostBytes}, as the game does. */
  static byte[] expand(InputStream packed, int mostBytes) throws IOException {
    var in = new BitInputStream(packed, ByteOrder.LITTLE_ENDIAN);
    int lettersAreCoded = bits(in, 8);
    int windowBits = bits(in, 8);
    if (lettersAreCoded > 1 || windowBits < 4 || windowBits > 6) {
      throw new IOException("no such mode");
    }
    byte[] out = new byte[mostBytes];
    int size = 0;
    while (size < mostBytes) {
      if (bits(in, 1) == 0) {
        out[size++] = (byte) (lettersAreCoded == 1 ? PrefixCode.LETTERS.read(in) : bits(in, 8));
        continue;
      }
      int length = length(in);
      if (length == END) {
        break;
      }
      int lowBits = length == 2 ? 2 : windowBits;
      int distance = (PrefixCode.DISTANCES.read(in) << lowBits) + bits(in, lowBits) + 1;
      if (distance > size) {
        throw new IOException("a copy from before the start");
      }
      for (int end = Math.min(mostBytes, size + length); size < end; size++) {
        out[size] = out[size - distance];
      }
    }
    return Arrays.copyOf(out, size);
  }

  /** Eight symbols stand for 2 to 9, and each later one for twice as many lengths as the last. */
  private static int length(BitInputStream in) throws IOException {
    int symbol = PrefixCode.LENGTHS.read(in);
    int extraBits = symbol - 7;
    return extraBits <= 0 ? symbol + 2 : 8 + (1 << extraBits) + bits(in, extraBits);
  }
}
