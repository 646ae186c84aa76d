package lockstep.emulator.map.mpq;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lockstep.emulator.map.mpq.ArchiveBuilder.Storage.BZIP2;
import static lockstep.emulator.map.mpq.ArchiveBuilder.Storage.ENCRYPTED;
import static lockstep.emulator.map.mpq.ArchiveBuilder.Storage.KEY_BY_PLACE;
import static lockstep.emulator.map.mpq.ArchiveBuilder.Storage.ONE_SECTOR;
import static lockstep.emulator.map.mpq.ArchiveBuilder.Storage.ZLIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import lockstep.emulator.map.mpq.ArchiveBuilder.Storage;
import lockstep.emulator.map.mpq.MpqCipher.Purpose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class MpqArchiveTest {
  private static final String TEXT = "print('hello')\n".repeat(100);

  @TempDir Path folder;

  @Test
  void hashesGiveTheFormatsWellKnownTableKeys() {
    assertThat(MpqCipher.hash("(hash table)", Purpose.KEY)).isEqualTo(0xC3AF3770);
    assertThat(MpqCipher.hash("(block table)", Purpose.KEY)).isEqualTo(0xEC83B3A3);
  }

  static List<List<Storage>> storages() {
    return List.of(
        List.of(),
        List.of(ZLIB),
        List.of(BZIP2),
        List.of(ENCRYPTED),
        List.of(ZLIB, ENCRYPTED),
        List.of(ZLIB, ENCRYPTED, KEY_BY_PLACE),
        List.of(ONE_SECTOR),
        List.of(ZLIB, ENCRYPTED, ONE_SECTOR));
  }

  @ParameterizedTest
  @MethodSource("storages")
  void readsCompressedAndRawSectorsOfOneFile(List<Storage> storage) throws IOException {
    byte[] content = new byte[1301];
    new Random(1).nextBytes(content);
    Arrays.fill(content, 512, 1024, (byte) 'x');
    var builder = new ArchiveBuilder().add("other", TEXT);
    builder.add("scripts\\a.lua", content, content.length, storage.toArray(Storage[]::new));

    assertThat(read(builder.build(), "Scripts/A.LUA")).isEqualTo(content);
  }

  @Test
  void findsEachFileOfAFullTable() throws IOException {
    var builder = new ArchiveBuilder();
    for (int i = 0; i < 16; i++) {
      builder.add("file" + i, "x".repeat(i), ZLIB);
    }
    byte[] archive = builder.build();

    for (int i = 0; i < 16; i++) {
      assertThat(read(archive, "file" + i)).hasSize(i);
    }
    assertThat(open(archive).find("absent")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {512, 1536})
  void findsTheArchiveAfterAPrefixWithADecoyHeader(int prefixBytes) throws IOException {
    byte[] archive = sample();
    byte[] file = new byte[prefixBytes + archive.length];
    ByteBuffer.wrap(file).put("MPQ\u001A".getBytes(UTF_8)).put(prefixBytes, archive);

    assertThat(read(file, "a")).asString(UTF_8).isEqualTo(TEXT);
  }

  /** At 4 is the header's size, at 8 the archive's, and at 28 the number of blocks. */
  @ParameterizedTest
  @ValueSource(ints = {4, 8, 28})
  void toleratesAWrongSizeInTheHeader(int field) throws IOException {
    byte[] archive = sample();
    ByteBuffer.wrap(archive).order(ByteOrder.LITTLE_ENDIAN).putInt(field, 0x7654321);

    assertThat(read(archive, "a")).asString(UTF_8).isEqualTo(TEXT);
  }

  @Test
  void stopsASectorThatInflatesPastItsStatedSize() {
    byte[] archive =
        new ArchiveBuilder().add("a", new byte[1 << 20], 5000, ZLIB, ONE_SECTOR).build();

    assertThatThrownBy(() -> read(archive, "a"))
        .isInstanceOf(MpqException.class)
        .hasMessageContaining("stated size");
  }

  @Test
  void neverHoldsASectorThatInflatesPastTheHeap() throws IOException {
    var sector = new ByteArrayOutputStream();
    sector.write(0x02);
    byte[] mebibyte = new byte[1 << 20];
    try (var zlib = new DeflaterOutputStream(sector, true)) {
      zlib.write(mebibyte);
      zlib.flush();
      int start = sector.size();
      zlib.write(mebibyte);
      zlib.flush();
      // A flushed run of blocks can be repeated, here to four times the heap that the build allows.
      byte[] blocks = Arrays.copyOfRange(sector.toByteArray(), start, sector.size());
      for (int i = 0; i < 4096; i++) {
        sector.writeBytes(blocks);
      }
    }

    assertThatThrownBy(() -> Compression.expand(sector.toByteArray(), 8 << 20))
        .isInstanceOf(MpqException.class)
        .hasMessageContaining("stated size");
  }

  @Test
  void namesACompressionMethodThatItCannotRead() {
    byte[] archive = new ArchiveBuilder().add("a", TEXT, ZLIB, ONE_SECTOR).build();
    archive[ArchiveBuilder.HEADER_BYTES] = Compression.PKWARE;

    assertThatThrownBy(() -> read(archive, "a")).hasMessageContaining("PKWARE implode");
  }

  private static byte[] sample() {
    return new ArchiveBuilder().add("a", TEXT, ZLIB).build();
  }

  private MpqArchive open(byte[] archive) throws IOException {
    return MpqArchive.open(Files.write(folder.resolve("a.w3x"), archive)).orElseThrow();
  }

  private byte[] read(byte[] archive, String name) throws IOException {
    return open(archive).find(name).orElseThrow().read();
  }
}
