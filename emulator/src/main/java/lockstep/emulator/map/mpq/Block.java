package lockstep.emulator.map.mpq;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import lockstep.emulator.map.mpq.MpqCipher.Purpose;

/** One stored file: a run of sectors, each of which may be compressed and encrypted. */
record Block(int offset, long packedBytes, long unpackedBytes, int flags) {
  private static final int IMPLODED = 0x100;
  private static final int COMPRESSED = 0x200;
  private static final int ENCRYPTED = 0x1_0000;
  private static final int KEY_DEPENDS_ON_PLACE = 0x2_0000;
  private static final int ONE_SECTOR = 0x100_0000;
  private static final int EXISTS = 0x8000_0000;

  static Block parse(ByteBuffer table, int at) {
    return new Block(
        table.getInt(at),
        Integer.toUnsignedLong(table.getInt(at + 4)),
        Integer.toUnsignedLong(table.getInt(at + 8)),
        table.getInt(at + 12));
  }

  boolean exists() {
    return has(EXISTS);
  }

  /**
   * The game ignores the flag that says "one sector", and protectors set it to mislead. Some
   * builders mean it, though, so it is believed of a file that has no sound table of sectors.
   */
  byte[] unpack(ArchiveBytes file, Header header, String name) throws IOException {
    if (unpackedBytes == 0) {
      return new byte[0];
    }
    int key = key(name);
    try {
      return sectors(file, header, key);
    } catch (MpqException e) {
      if (!has(ONE_SECTOR) || !has(IMPLODED | COMPRESSED)) {
        throw e;
      }
      return sector(read(file, header.position(offset), packedBytes, key), (int) unpackedBytes);
    }
  }

  /** The game never looks at the packed size, and a sector may lie before its table. */
  private byte[] sectors(ArchiveBytes file, Header header, int key) throws IOException {
    int[] starts = sectorStarts(file, header, key);
    var content = new ByteArrayOutputStream();
    for (int i = 0; i + 1 < starts.length; i++) {
      int expected = (int) Math.min(header.sectorBytes(), unpackedBytes - content.size());
      int stored = starts[i + 1] - starts[i];
      if (stored < 0 || stored > header.sectorBytes()) {
        throw new MpqException("its table of sectors is corrupt");
      }
      content.writeBytes(
          sector(read(file, header.position(offset + starts[i]), stored, key + i), expected));
    }
    return content.toByteArray();
  }

  /** Where each sector starts within the block, and where the last one ends. */
  private int[] sectorStarts(ArchiveBytes file, Header header, int key) throws IOException {
    long sectorBytes = header.sectorBytes();
    int[] starts = new int[(int) ((unpackedBytes + sectorBytes - 1) / sectorBytes) + 1];
    if (has(IMPLODED | COMPRESSED)) {
      long tableBytes = (long) starts.length * Integer.BYTES;
      read(file, header.position(offset), tableBytes, key - 1).asIntBuffer().get(starts);
    } else {
      Arrays.setAll(starts, i -> (int) Math.min(i * sectorBytes, unpackedBytes));
    }
    return starts;
  }

  /** A sector that compression would not shrink is stored raw, whatever the flags say. */
  private byte[] sector(ByteBuffer stored, int expected) throws MpqException {
    byte[] bytes = new byte[Math.min(stored.limit(), expected)];
    stored.get(bytes);
    if (bytes.length == expected || bytes.length == 0) {
      return Arrays.copyOf(bytes, expected);
    }
    return has(COMPRESSED)
        ? Compression.expand(bytes, expected)
        : Compression.explode(bytes, expected);
  }

  private ByteBuffer read(ArchiveBytes file, long position, long length, int key)
      throws IOException {
    ByteBuffer bytes = file.read(position, length);
    if (has(ENCRYPTED)) {
      MpqCipher.decrypt(bytes, key);
    }
    return bytes;
  }

  private int key(String name) {
    String fileName = name.substring(name.replace('/', '\\').lastIndexOf('\\') + 1);
    int key = MpqCipher.hash(fileName, Purpose.KEY);
    return has(KEY_DEPENDS_ON_PLACE) ? (key + offset) ^ (int) unpackedBytes : key;
  }

  private boolean has(int flag) {
    return (flags & flag) != 0;
  }
}
