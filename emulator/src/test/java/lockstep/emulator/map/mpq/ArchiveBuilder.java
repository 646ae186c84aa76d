package lockstep.emulator.map.mpq;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import lockstep.emulator.map.mpq.MpqCipher.Purpose;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Writes small MPQ archives, with sectors of 512 bytes. */
public final class ArchiveBuilder {
  /** How a file is stored. Sectors that do not shrink stay raw, as real writers leave them. */
  public enum Storage {
    ZLIB(0x200),
    BZIP2(0x200),
    ENCRYPTED(0x1_0000),
    KEY_BY_PLACE(0x2_0000),
    ONE_SECTOR(0x100_0000),
    /** The flag of {@link #ONE_SECTOR} on a file that has sectors all the same. */
    FALSELY_ONE_SECTOR(0x100_0000),
    PKWARE(0x200),
    IMPLODED(0x100),
    /** The sectors lie before their table. */
    TABLE_LAST(0);

    private final int flag;

    Storage(int flag) {
      this.flag = flag;
    }
  }

  public static final int HEADER_BYTES = 32;
  private static final int SECTOR_BYTES = 512;
  private static final int SLOTS = 16;

  private final ByteArrayOutputStream data = new ByteArrayOutputStream();
  private final ByteBuffer slots = buffer(SLOTS * 16);
  private final ByteBuffer blocks = buffer(SLOTS * 16);
  private int audience;

  public ArchiveBuilder() {
    for (int at = 0; at < slots.limit(); at += 4) {
      slots.putInt(at, -1);
    }
  }

  /** Marks the file that is added next: a language in the low 16 bits, and a platform above. */
  public ArchiveBuilder onlyFor(int languageAndPlatform) {
    audience = languageAndPlatform;
    return this;
  }

  public ArchiveBuilder add(String name, String text, Storage... storage) {
    byte[] content = text.getBytes(UTF_8);
    return add(name, content, content.length, storage);
  }

  /** The stated size need not be true. */
  public ArchiveBuilder add(String name, byte[] content, int statedBytes, Storage... storage) {
    List<Storage> ways = List.of(storage);
    int offset = HEADER_BYTES + data.size();
    int key = MpqCipher.hash(name.substring(name.lastIndexOf('\\') + 1), Purpose.KEY);
    byte[] packed =
        pack(
            content,
            ways,
            ways.contains(Storage.KEY_BY_PLACE) ? (key + offset) ^ statedBytes : key);
    data.writeBytes(packed);
    int slot = MpqCipher.hash(name, Purpose.SLOT) & (SLOTS - 1);
    while (slots.getInt(slot * 16 + 12) != -1) {
      slot = (slot + 1) % SLOTS;
    }
    slots.position(slot * 16).putInt(MpqCipher.hash(name, Purpose.NAME_A));
    slots
        .putInt(MpqCipher.hash(name, Purpose.NAME_B))
        .putInt(audience)
        .putInt(blocks.position() / 16);
    audience = 0;
    int flags = ways.stream().mapToInt(way -> way.flag).reduce(0x8000_0000, (a, b) -> a | b);
    if (ways.contains(Storage.TABLE_LAST)) {
      offset += packed.length - ((content.length + SECTOR_BYTES - 1) / SECTOR_BYTES + 1) * 4;
    }
    blocks.putInt(offset).putInt(packed.length).putInt(statedBytes).putInt(flags);
    return this;
  }

  public byte[] build() {
    int hashOffset = HEADER_BYTES + data.size();
    int blockOffset = hashOffset + slots.limit();
    ByteBuffer file = buffer(blockOffset + blocks.position());
    file.putInt(0x1A51504D).putInt(HEADER_BYTES).putInt(file.limit()).putInt(0);
    file.putInt(hashOffset).putInt(blockOffset).putInt(SLOTS).putInt(blocks.position() / 16);
    file.put(data.toByteArray());
    file.put(encrypt(bytes(slots, slots.limit()), MpqCipher.hash("(hash table)", Purpose.KEY)));
    file.put(
        encrypt(bytes(blocks, blocks.position()), MpqCipher.hash("(block table)", Purpose.KEY)));
    return bytes(file, file.limit());
  }

  private static byte[] pack(byte[] content, List<Storage> ways, int key) {
    boolean compressed = ways.stream().anyMatch(way -> (way.flag & 0x300) != 0);
    boolean encrypted = ways.contains(Storage.ENCRYPTED);
    int sectorBytes = ways.contains(Storage.ONE_SECTOR) ? content.length : SECTOR_BYTES;
    int count = (content.length + sectorBytes - 1) / sectorBytes;
    ByteBuffer starts = buffer((count + 1) * 4);
    var sectors = new ByteArrayOutputStream();
    for (int i = 0; i < count; i++) {
      starts.putInt(starts.limit() + sectors.size());
      int end = Math.min(content.length, (i + 1) * sectorBytes);
      byte[] raw = Arrays.copyOfRange(content, i * sectorBytes, end);
      byte[] sector = compressed ? compress(raw, ways) : raw;
      sectors.writeBytes(encrypted ? encrypt(sector, key + i) : sector);
    }
    var block = new ByteArrayOutputStream();
    if (ways.contains(Storage.TABLE_LAST)) {
      starts.putInt(starts.limit() + sectors.size());
      for (int at = 0; at < starts.limit(); at += 4) {
        starts.putInt(at, starts.getInt(at) - starts.limit() - sectors.size());
      }
      sectors.writeBytes(bytes(starts, starts.limit()));
    } else if (compressed && !ways.contains(Storage.ONE_SECTOR)) {
      byte[] table = bytes(starts.putInt(starts.limit() + sectors.size()), starts.limit());
      block.writeBytes(encrypted ? encrypt(table, key - 1) : table);
    }
    block.writeBytes(sectors.toByteArray());
    return block.toByteArray();
  }

  private static byte[] compress(byte[] raw, List<Storage> ways) {
    byte[] data = ways.contains(Storage.ZLIB) ? squeeze(raw, false) : raw;
    data = ways.contains(Storage.PKWARE) || ways.contains(Storage.IMPLODED) ? implode(data) : data;
    data = ways.contains(Storage.BZIP2) ? squeeze(data, true) : data;
    var packed = new ByteArrayOutputStream();
    if (!ways.contains(Storage.IMPLODED)) {
      packed.write(
          (ways.contains(Storage.ZLIB) ? 0x02 : 0)
              | (ways.contains(Storage.PKWARE) ? 0x08 : 0)
              | (ways.contains(Storage.BZIP2) ? 0x10 : 0));
    }
    packed.writeBytes(data);
    return packed.size() < raw.length ? packed.toByteArray() : raw;
  }

  private static byte[] squeeze(byte[] raw, boolean bzip2) {
    var packed = new ByteArrayOutputStream();
    try (OutputStream out =
        bzip2 ? new BZip2CompressorOutputStream(packed, 1) : new DeflaterOutputStream(packed)) {
      out.write(raw);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  /** Writes plain letters, and three more of the last letter as a copy. */
  private static byte[] implode(byte[] raw) {
    var bits = new StringBuilder(lowFirst(0)).append(lowFirst(4));
    for (int at = 0; at < raw.length; ) {
      boolean repeats =
          at > 0 && at + 3 <= raw.length && Arrays.equals(raw, at - 1, at + 2, raw, at, at + 3);
      bits.append(repeats ? "1" + "11" + "11" + "0000" : "0" + lowFirst(raw[at]));
      at += repeats ? 3 : 1;
    }
    bits.append("1" + "0000000" + "11111111");
    byte[] packed = new byte[(bits.length() + 7) / 8];
    for (int at = 0; at < bits.length(); at++) {
      packed[at / 8] |= (byte) ((bits.charAt(at) - '0') << (at % 8));
    }
    return packed;
  }

  private static String lowFirst(int value) {
    return new StringBuilder(Integer.toBinaryString(0x100 | (value & 0xFF)).substring(1))
        .reverse()
        .toString();
  }

  /**
   * A word's key depends only on the words before it, so decrypting it in the clear encrypts it.
   */
  private static byte[] encrypt(byte[] plain, int key) {
    byte[] cipher = plain.clone();
    for (int at = 0; at + 4 <= plain.length; at += 4) {
      ByteBuffer prefix = buffer(at + 4).put(0, cipher, 0, at + 4);
      MpqCipher.decrypt(prefix, key);
      prefix.get(at, cipher, at, 4);
    }
    return cipher;
  }

  private static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static byte[] bytes(ByteBuffer buffer, int length) {
    byte[] bytes = new byte[length];
    buffer.get(0, bytes);
    return bytes;
  }
}
