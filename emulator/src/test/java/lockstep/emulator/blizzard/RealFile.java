package lockstep.emulator.blizzard;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import lockstep.emulator.blizzard.grammar.JassParser;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** The game's Blizzard.j as a black box: something to run, and the names that it declares. */
record RealFile(BlizzardScript script, List<Trial.Signature> helpers, List<String> globals) {
  private static final String ENTRY = "package/scripts/blizzard.j";

  /** Reads it from the tarball of the npm package war3-types. */
  static RealFile unpack(Path tarball) throws IOException {
    JassSource source = JassSource.of("Blizzard.j", entry(tarball));
    JassParser.FileContext file = JassReader.parse(source);
    return new RealFile(
        BlizzardScript.translate(source),
        declared(file, JassParser.FunctionDeclarationContext.class)
            .map(function -> signature(function.signature()))
            .toList(),
        declared(file, JassParser.GlobalsDeclarationContext.class)
            .flatMap(globals -> globals.variable().stream())
            .map(variable -> variable.name.getText())
            .toList());
  }

  private static byte[] entry(Path tarball) throws IOException {
    try (InputStream file = Files.newInputStream(tarball);
        TarArchiveInputStream tar = new TarArchiveInputStream(new GZIPInputStream(file))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (entry.getName().equals(ENTRY)) {
          return tar.readAllBytes();
        }
      }
    }
    throw new IOException(tarball + " has no " + ENTRY);
  }

  private static <T> Stream<T> declared(JassParser.FileContext file, Class<T> kind) {
    return file.declaration().stream().filter(kind::isInstance).map(kind::cast);
  }

  private static Trial.Signature signature(JassParser.SignatureContext header) {
    return new Trial.Signature(
        header.name.getText(),
        header.parameter().stream().map(parameter -> parameter.type.getText()).toList());
  }
}
