package lockstep.emulator.map.mpq;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * Where an archive and its tables lie in the file.
 *
 * <p>The game ignores the archive's size, the format version and any excess in the header's own
 * size, so map builders and protectors write anything there. We ignore them too.
 */
record Header(
    long start, long sectorBytes, int hashOffset, int blockOffset, long slots, long blocks) {
  private static final int MAGIC = 0x1A51504D;
  private static final int BYTES = 32;
  private static final int ALIGNMENT = 512;
  private static final int MAX_SECTOR_SHIFT = 23;

  /**
   * The first header that claims its full size and whose tables start inside the file. Protectors
   * put decoys before it.
   */
  static Optional<Header> find(ArchiveBytes file) throws IOException {
    boolean sawMagic = false;
    for (long start = 0; start + Integer.BYTES <= file.size(); start += ALIGNMENT) {
      ByteBuffer bytes = file.read(start, Math.min(BYTES, file.size() - start));
      if (bytes.getInt(0) == MAGIC) {
        sawMagic = true;
        if (bytes.limit() == BYTES
            && Integer.compareUnsigned(bytes.getInt(4), BYTES) >= 0
            && parse(start, bytes).fits(file.size())) {
          return Optional.of(parse(start, bytes));
        }
      }
    }
    if (sawMagic) {
      throw new MpqException("its file tables are missing, as when a file is cut short");
    }
    return Optional.empty();
  }

  private static Header parse(long start, ByteBuffer bytes) {
    return new Header(
        start,
        512L << Math.min(bytes.get(14) & 0xFF, MAX_SECTOR_SHIFT),
        bytes.getInt(16),
        bytes.getInt(20),
        bytes.getInt(24) & 0x0FFFFFFF,
        bytes.getInt(28) & 0x0FFFFFFF);
  }

  private boolean fits(long fileBytes) {
    return slots > 0
        && blocks > 0
        && position(hashOffset) < fileBytes
        && position(blockOffset) < fileBytes;
  }

  /** Offsets wrap at 32 bits, so they can point before the header. */
  long position(int offset) {
    return (start + offset) & 0xFFFFFFFFL;
  }
}
