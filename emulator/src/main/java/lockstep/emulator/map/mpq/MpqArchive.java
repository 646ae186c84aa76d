package lockstep.emulator.map.mpq;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import lockstep.emulator.map.mpq.MpqCipher.Purpose;

/**
 * A read-only MPQ archive. Files are found by the hash of their name, so no listfile is needed.
 *
 * <p>Only the two tables are held in memory and no file stays open, so it is safe to share between
 * threads and needs no closing.
 */
public final class MpqArchive {
  private static final int ENTRY_BYTES = 16;
  private static final int MAX_ENTRIES = 1 << 20;
  private static final int NEVER_USED = -1;
  private static final int DELETED = -2;
  private static final int LANGUAGE_AND_PLATFORM = 0x00FF_FFFF;

  private final Path path;
  private final Header header;
  private final ByteBuffer slots;
  private final ByteBuffer blocks;

  private MpqArchive(Path path, ArchiveBytes file, Header header) throws IOException {
    this.path = path;
    this.header = header;
    slots = table(file, header.position(header.hashOffset()), header.slots(), "(hash table)");
    blocks = table(file, header.position(header.blockOffset()), header.blocks(), "(block table)");
  }

  /** Empty if the file holds no archive at all. */
  public static Optional<MpqArchive> open(Path path) throws IOException {
    try (var file = new ArchiveBytes(path)) {
      Optional<Header> header = Header.find(file);
      return header.isEmpty()
          ? Optional.empty()
          : Optional.of(new MpqArchive(path, file, header.get()));
    }
  }

  /** A stored file, not yet unpacked, so that the caller can refuse it by its size. */
  public final class Entry {
    private final String name;
    private final Block block;

    private Entry(String name, Block block) {
      this.name = name;
      this.block = block;
    }

    public long sizeBytes() {
      return block.unpackedBytes();
    }

    public byte[] read() throws IOException {
      try (var file = new ArchiveBytes(path)) {
        return block.unpack(file, header, name);
      }
    }
  }

  /** Names ignore case and the kind of slash. */
  public Optional<Entry> find(String name) throws MpqException {
    int index = blockIndex(name);
    if (index < 0) {
      return Optional.empty();
    }
    Block block = Block.parse(blocks, entryAt(blocks, index));
    return block.exists() ? Optional.of(new Entry(name, block)) : Optional.empty();
  }

  /**
   * Of several slots with one name, the last for the neutral language and platform wins, as in the
   * game. Slots past the end of the file hold nothing, and end no search.
   */
  private int blockIndex(String name) {
    int nameA = MpqCipher.hash(name, Purpose.NAME_A);
    int nameB = MpqCipher.hash(name, Purpose.NAME_B);
    int mask = (int) header.slots() - 1;
    int present = slots.limit() / ENTRY_BYTES;
    int slot = MpqCipher.hash(name, Purpose.SLOT) & mask;
    int found = -1;
    for (int probe = 0; probe < present; probe++, slot = (slot + 1) & mask) {
      slot = slot < present ? slot : 0;
      int at = slot * ENTRY_BYTES;
      int stored = slots.getInt(at + 12);
      if (stored == NEVER_USED) {
        break;
      }
      int index = stored & 0x0FFFFFFF;
      boolean live = stored != DELETED && index < header.blocks();
      boolean named = slots.getInt(at) == nameA && slots.getInt(at + 4) == nameB;
      boolean neutral = (slots.getInt(at + 8) & LANGUAGE_AND_PLATFORM) == 0;
      if (live && named && neutral && (found < 0 || index < blocks.limit() / ENTRY_BYTES)) {
        found = index;
      }
    }
    return found;
  }

  private static int entryAt(ByteBuffer table, long index) throws MpqException {
    if (index >= table.limit() / ENTRY_BYTES) {
      throw new MpqException("a file table is cut short");
    }
    return (int) index * ENTRY_BYTES;
  }

  /** Protectors overstate a table's length, which matters only if a look-up reaches that far. */
  private static ByteBuffer table(ArchiveBytes file, long position, long entries, String keyName)
      throws IOException {
    long present = Math.min(MAX_ENTRIES, (file.size() - position) / ENTRY_BYTES);
    ByteBuffer table = file.read(position, Math.min(entries, present) * ENTRY_BYTES);
    MpqCipher.decrypt(table, MpqCipher.hash(keyName, Purpose.KEY));
    return table;
  }
}
