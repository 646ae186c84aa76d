package lockstep.emulator.map.mpq;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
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

  byte[] unpack(ArchiveBytes file, Header header, String name) throws IOException {
    if (unpackedBytes == 0) {
      return new byte[0];
    }
    int key = key(name);
    long sectorBytes = has(ONE_SECTOR) ? unpackedBytes : header.sectorBytes();
    int[] starts = sectorStarts(file, header, sectorBytes, key);
    var content = new ByteArrayOutputStream();
    for (int i = 0; i + 1 < starts.length; i++) {
      int expected = (int) Math.min(sectorBytes, unpackedBytes - content.size());
      int stored = Math.min(starts[i + 1] - starts[i], expected);
      // Nothing else would expose a raw sector that is not where the block says.
      if (stored == expected && (starts[i] < 0 || (long) starts[i] + stored > packedBytes)) {
        throw new MpqException("a sector lies outside its file");
      }
      ByteBuffer read = read(file, header.position(offset + starts[i]), stored, key + i);
      byte[] sector = new byte[stored];
      read.get(sector);
      // A sector that compression would not shrink is stored raw, whatever the flags say.
      content.writeBytes(stored == expected ? sector : expand(sector, expected));
    }
    return content.toByteArray();
  }

  /** Where each sector starts within the block, and where the last one ends. */
  private int[] sectorStarts(ArchiveBytes file, Header header, long sectorBytes, int key)
      throws IOException {
    int[] starts = new int[(int) ((unpackedBytes + sectorBytes - 1) / sectorBytes) + 1];
    if (!has(IMPLODED | COMPRESSED)) {
      for (int i = 0; i < starts.length; i++) {
        starts[i] = (int) Math.min(i * sectorBytes, unpackedBytes);
      }
    } else if (has(ONE_SECTOR)) {
      starts[1] = (int) packedBytes;
    } else {
      long tableBytes = (long) starts.length * Integer.BYTES;
      read(file, header.position(offset), tableBytes, key - 1).asIntBuffer().get(starts);
    }
    return starts;
  }

  private byte[] expand(byte[] sector, int expected) throws MpqException {
    if (!has(COMPRESSED)) {
      throw Compression.unsupported(Compression.PKWARE);
    }
    return Compression.expand(sector, expected);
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
