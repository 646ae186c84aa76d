package lockstep.emulator.map.mpq;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** Expands a compressed sector, whose first byte names the method. */
final class Compression {
  static final int PKWARE = 0x08;
  private static final int ZLIB = 0x02;
  private static final int BZIP2 = 0x10;

  private Compression() {}

  /** Reads no further than one byte past the expected size, however far the data inflates. */
  static byte[] expand(byte[] sector, int expectedBytes) throws MpqException {
    if (sector.length == 0) {
      throw new MpqException("a sector is empty");
    }
    int method = sector[0] & 0xFF;
    if (method != ZLIB && method != BZIP2) {
      throw unsupported(method);
    }
    var packed = new ByteArrayInputStream(sector, 1, sector.length - 1);
    try (InputStream in =
        method == ZLIB ? new InflaterInputStream(packed) : new BZip2CompressorInputStream(packed)) {
      byte[] content = in.readNBytes(expectedBytes);
      if (content.length == expectedBytes && in.read() < 0) {
        return content;
      }
    } catch (IOException e) {
      throw new MpqException("a compressed sector is corrupt");
    }
    throw new MpqException("a sector does not unpack to its stated size");
  }

  static MpqException unsupported(int method) {
    String name = method == PKWARE ? "PKWARE implode" : "method 0x" + Integer.toHexString(method);
    return new MpqException("it is compressed with " + name + ", and only zlib and bzip2 are read");
  }
}
