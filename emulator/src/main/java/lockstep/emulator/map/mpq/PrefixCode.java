package lockstep.emulator.map.mpq;

import java.io.EOFException;
import java.io.IOException;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.compress.utils.BitInputStream;

/**
 * One of the three canonical Huffman codes of PKWARE's format, which stores their bits inverted.
 */
final class PrefixCode {
  static final PrefixCode LENGTHS = new PrefixCode("3233444555566677");
  static final PrefixCode DISTANCES =
      new PrefixCode("2445555666666666666666777777777777777777777777778888888888888888");
  static final PrefixCode LETTERS =
      new PrefixCode(
          "bcccccccc87cc7ccccccccccccdccccc4a8caca87789767876777787788cb79b"
              + "c676657886b967667b66679899b8b9c8c566656665b756556a55558788abbccc"
              + "ddddddddddddddddddddddddddddddddddddddddddddddddcccccccccccccccc"
              + "ccccccccccccccccccccccccccccccccdcdddcdddcddddcdddcccddddddddddd");

  private final int[] symbolsOfLength = new int[16];
  private final int[] symbolsInOrder;

  /** Each hexadecimal digit is the length in bits of one symbol's code. */
  private PrefixCode(String lengths) {
    lengths.chars().forEach(digit -> symbolsOfLength[Character.digit(digit, 16)]++);
    symbolsInOrder =
        IntStream.range(0, lengths.length())
            .boxed()
            .sorted(Comparator.comparing(lengths::charAt))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  static int bits(BitInputStream in, int count) throws IOException {
    long value = in.readBits(count);
    if (value < 0) {
      throw new EOFException();
    }
    return (int) value;
  }

  /** The codes are complete, so any bits spell a symbol. */
  int read(BitInputStream in) throws IOException {
    int shorter = 0;
    int rank = 0;
    for (int length = 1; ; length++) {
      rank = 2 * rank + 1 - bits(in, 1);
      if (rank < symbolsOfLength[length]) {
        return symbolsInOrder[shorter + rank];
      }
      rank -= symbolsOfLength[length];
      shorter += symbolsOfLength[length];
    }
  }
}
