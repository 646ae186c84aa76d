package lockstep.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import lockstep.cli.gate.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Runs this process's command again, in a second JVM that has the optimising compiler.
 *
 * <p>To feed that compiler, HotSpot first runs code that counts every call and branch, which costs
 * most runs more than it saves. So the launchers switch it off for {@code fuzz} and {@code check},
 * and a running JVM cannot switch it on. A run is a pure function, so beginning again changes no
 * result.
 */
public final class Relaunch {
  /** The second JVM adds this to its exit status, to tell it from those that Java itself gives. */
  static final int OWN_STATUS = 100;

  /** The launchers set it to true. */
  private static final String ALLOWED = "lockstep.relaunch";

  /** In the second JVM, the process id of the first. */
  private static final String PARENT = "lockstep.parent";

  private static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";

  private Relaunch() {}

  /**
   * Gives a process's real arguments. If it is a second JVM, it will end with the first, even if
   * that is killed.
   */
  public static String[] begin(String[] given) {
    if (!isSecond()) {
      return given;
    }
    ProcessHandle.current()
        .parent()
        .filter(parent -> parent.pid() == Long.getLong(PARENT))
        .ifPresentOrElse(Relaunch::haltAfter, Relaunch::halt);
    return Arrays.stream(given)
        .map(word -> new String(HexFormat.of().parseHex(word, 1, word.length()), UTF_8))
        .toArray(String[]::new);
  }

  /** What this process is to exit with. */
  public static int exitStatus(int status) {
    return isSecond() ? OWN_STATUS + status : status;
  }

  static boolean isSecond() {
    return System.getProperty(PARENT) != null;
  }

  /** Whether this JVM lacks the compiler, and another could use the same files. */
  static boolean isPossible(Stream<Path> files) {
    return Boolean.getBoolean(ALLOWED) && !isSecond() && files.noneMatch(Relaunch::isStream);
  }

  /** Starts the second JVM, or gives null if the system refuses. */
  static @Nullable Process start(List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.remove(QUICK_COMPILER);
    command.add("-D" + PARENT + "=" + ProcessHandle.current().pid());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "lockstep.cli.Main"));
    // Java would pass them in its default charset, and on Windows expand their wildcards.
    arguments.forEach(word -> command.add("x" + HexFormat.of().formatHex(word.getBytes(UTF_8))));
    ProcessBuilder process = new ProcessBuilder(command).inheritIO();
    // What these hold is among the input arguments.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(process.environment()::remove);
    try {
      return process.start();
    } catch (IOException refused) {
      return null;
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Halting has no outcome.
  private static void haltAfter(ProcessHandle parent) {
    parent.onExit().thenRun(Relaunch::halt);
  }

  private static void halt() {
    Runtime.getRuntime().halt(Outcome.COULD_NOT_JUDGE);
  }

  /** A pipe can be read only once, and another process has other descriptors. */
  private static boolean isStream(Path file) {
    return Stream.of("/dev/fd", "/dev/stdin", "/proc").anyMatch(file::startsWith)
        || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
  }
}
