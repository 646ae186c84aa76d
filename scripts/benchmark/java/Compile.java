import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lockstep.lua.compile.LuaCompiler;

/** {@code Compile SCRIPT}: prints the seconds that a new JVM takes to read and compile it. */
final class Compile {
  public static void main(String[] arguments) throws IOException {
    long startNanos = System.nanoTime();
    LuaCompiler.compile(Files.readAllBytes(Path.of(arguments[0])), "benchmark");
    Turns.end(String.valueOf((System.nanoTime() - startNanos) / 1e9));
  }
}
