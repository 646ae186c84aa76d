package lockstep.cli.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TextFileTest {
  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReaderOfTheOldFileSeesItWhole() throws IOException {
    Path file = folder.resolve("new/a.txt");
    TextFile.replace(file, "old");

    try (InputStream reader = Files.newInputStream(file)) {
      TextFile.replace(file, "né");
      assertThat(reader).hasContent("old");
    }
    assertThat(TextFile.read(file)).isEqualTo("né");
    assertThat(file.getParent().toFile().list()).containsExactly("a.txt");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesThroughALink() throws IOException {
    Path file = Files.writeString(folder.resolve("a.txt"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    TextFile.replace(link, "new");

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
  }

  @Test
  void failuresNameTheFileAndTheCause() throws IOException {
    Path latin = Files.write(folder.resolve("latin.txt"), new byte[] {(byte) 0xe9});

    assertThatThrownBy(() -> TextFile.read(latin))
        .hasMessageEndingWith("latin.txt: it is not UTF-8 text; save it as UTF-8");
    assertThatThrownBy(() -> TextFile.read(folder.resolve("none")))
        .hasMessageEndingWith("none: no such file");
    assertThatThrownBy(() -> TextFile.replace(latin.resolve("a"), ""))
        .hasMessageEndingWith("latin.txt is not a folder");
  }
}
