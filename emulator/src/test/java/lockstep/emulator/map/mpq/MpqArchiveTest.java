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
import java.util.HexFormat;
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
  private static final String VERSE = "to be, or not to be: " + "Z~".repeat(300) + "or not";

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
        List.of(Storage.PKWARE),
        List.of(Storage.IMPLODED, ENCRYPTED),
        List.of(Storage.PKWARE, ZLIB, BZIP2),
        List.of(ZLIB, Storage.TABLE_LAST),
        List.of(ZLIB, Storage.FALSELY_ONE_SECTOR),
        List.of(ENCRYPTED, Storage.FALSELY_ONE_SECTOR),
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
    archive[ArchiveBuilder.HEADER_BYTES] = 0x41;

    assertThatThrownBy(() -> read(archive, "a")).hasMessageContaining("method 0x41");
  }

  @Test
  void skipsAWholeArchiveWhoseHeaderIsTooShort() throws IOException {
    byte[] decoy = Arrays.copyOf(new ArchiveBuilder().add("a", "decoy").build(), 512);
    decoy[4] = 31;
    byte[] file = ByteBuffer.allocate(1024).put(decoy).put(sample()).array();

    assertThat(read(file, "a")).asString(UTF_8).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x409, 0x1_0000})
  void ignoresAFileForAnotherLanguageOrPlatform(int audience) throws IOException {
    var builder = new ArchiveBuilder().add("a", "earlier").add("a", TEXT);
    byte[] archive =
        builder.onlyFor(audience).add("a", "decoy").onlyFor(audience).add("b", "decoy").build();

    assertThat(read(archive, "a")).asString(UTF_8).isEqualTo(TEXT);
    assertThat(open(archive).find("b")).isEmpty();
  }

  @Test
  void findsNothingInSlotsPastTheEndOfTheFile() throws IOException {
    byte[] archive = sample();
    ByteBuffer.wrap(archive).order(ByteOrder.LITTLE_ENDIAN).putInt(24, 1 << 20);

    assertThat(open(archive).find("absent")).isEmpty();
  }

  @Test
  void fillsAShortLastSectorWithZeros() throws IOException {
    byte[] content = TEXT.getBytes(UTF_8);
    byte[] archive = new ArchiveBuilder().add("a", content, content.length + 9, ZLIB).build();

    assertThat(read(archive, "a")).isEqualTo(Arrays.copyOf(content, content.length + 9));
  }

  /** PKWARE's own encoding of {@link #VERSE}, with plain letters and with coded ones. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0004e8bc0121a60c0b106fe48070f3860e48df7480d0e217c07f0495a3122be01f",
        "01068aee9936bed7356fe88aef1b681e44806e00ff415039a86e19f00f"
      })
  void explodesWhatTheOriginalImplodes(String hex) throws IOException {
    byte[] sector = HexFormat.of().parseHex(hex);

    assertThat(Compression.explode(sector, VERSE.length())).asString(UTF_8).isEqualTo(VERSE);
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
