package lockstep.emulator.map.mpq;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** Expands a compressed sector. One that comes out short is filled with zeros, as in the game. */
final class Compression {
  private static final int PKWARE = 0x08;
  private static final int ZLIB = 0x02;
  private static final int BZIP2 = 0x10;
  private static final List<Integer> IN_ORDER_OF_UNDOING = List.of(BZIP2, PKWARE, ZLIB);

  private Compression() {}

  /** The sector's first byte has a bit for each method that was applied. */
  static byte[] expand(byte[] sector, int expectedBytes) throws MpqException {
    int methods = sector[0] & 0xFF;
    if (methods == 0 || (methods & ~(PKWARE | ZLIB | BZIP2)) != 0) {
      throw new MpqException(
          "it is compressed with method 0x%02x, and only zlib, bzip2 and PKWARE implode are read"
              .formatted(methods));
    }
    byte[] data = Arrays.copyOfRange(sector, 1, sector.length);
    for (int method : IN_ORDER_OF_UNDOING) {
      if ((methods & method) != 0) {
        data = undo(method, data, expectedBytes);
      }
    }
    return Arrays.copyOf(data, expectedBytes);
  }

  /** For a file that is flagged as imploded, whose sectors name no method. */
  static byte[] explode(byte[] sector, int expectedBytes) throws MpqException {
    return Arrays.copyOf(undo(PKWARE, sector, expectedBytes), expectedBytes);
  }

  /** Reads no further than one byte past the expected size, however far the data inflates. */
  private static byte[] undo(int method, byte[] data, int expectedBytes) throws MpqException {
    var packed = new ByteArrayInputStream(data);
    try {
      if (method == PKWARE) {
        return Explode.expand(packed, expectedBytes);
      }
      try (InputStream in =
          method == ZLIB
              ? new InflaterInputStream(packed)
              : new BZip2CompressorInputStream(packed)) {
        byte[] content = in.readNBytes(expectedBytes);
        if (in.read() < 0) {
          return content;
        }
      }
    } catch (IOException e) {
      throw new MpqException("a compressed sector is corrupt");
    }
    throw new MpqException("a sector unpacks to more than its stated size");
  }
}
