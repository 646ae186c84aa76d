package lockstep.emulator.blizzard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lockstep.emulator.packaged.PackagedFile;
import lockstep.lua.code.Chunk;
import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.image.ImageReader;
import lockstep.lua.image.ImageWriter;

/** The built-in helpers, compiled by the build, since a new JVM takes long over them. */
public final class BuiltInImage {
  private static final String FILE = "built-in.image";

  private BuiltInImage() {}

  /** Writes the image into the given folder of classes. */
  public static void main(String[] arguments) throws IOException {
    Files.write(
        Path.of(arguments[0], BuiltInImage.class.getPackageName().replace('.', '/'), FILE),
        ImageWriter.write(compile()));
  }

  private static Chunk compile() {
    return LuaCompiler.compile(BuiltInSource.text().getBytes(UTF_8), "built-in Blizzard.j");
  }

  static Chunk read() {
    return ImageReader.read(new PackagedFile(BuiltInImage.class, FILE).bytes());
  }
}
