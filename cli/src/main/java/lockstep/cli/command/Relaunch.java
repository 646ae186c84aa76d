package lockstep.cli.command;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lockstep.cli.gate.Outcome;
import lockstep.emulator.report.CannotJudge;

/**
 * Runs this process's command again, in a JVM that has the optimising compiler.
 *
 * <p>To feed that compiler, HotSpot first runs code that counts every call and branch, which takes
 * most runs longer than it saves. So the launchers switch it off for {@code fuzz} and {@code
 * check}, and a running JVM cannot switch it on. A run is a pure function, so beginning again
 * changes no result.
 */
final class Relaunch {
  /** The launchers set it to {@code quick}. */
  private static final String STAGE = "lockstep.stage";

  private static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";

  private Relaunch() {}

  /** Whether this JVM lacks the compiler, and another could use the same files. */
  static boolean isPossible(Stream<Path> files) {
    return "quick".equals(System.getProperty(STAGE)) && files.noneMatch(Relaunch::isStream);
  }

  /** Whether this is the second JVM. It then ends with the first, even if that is killed. */
  static boolean followParent() {
    if (!"optimised".equals(System.getProperty(STAGE))) {
      return false;
    }
    ProcessHandle.current().parent().ifPresent(Relaunch::haltAfter);
    return true;
  }

  /** Gives the exit status. A signal is passed on, and the other process then reports as usual. */
  static int run(List<String> arguments) {
    Process child = start(arguments);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  // Windows can only kill it, but sends Ctrl-C to both.
                  if (child.supportsNormalTermination()) {
                    child.destroy();
                  }
                  Runtime.getRuntime().halt(await(child));
                }));
    System.gc();
    return await(child);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Halting has no outcome.
  private static void haltAfter(ProcessHandle parent) {
    parent.onExit().thenRun(() -> Runtime.getRuntime().halt(Outcome.COULD_NOT_JUDGE));
  }

  private static Process start(List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.remove(QUICK_COMPILER);
    command.add("-D" + STAGE + "=optimised");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "lockstep.cli.Main"));
    command.addAll(arguments);
    ProcessBuilder process = new ProcessBuilder(command).inheritIO();
    // What these hold is among the input arguments.
    process.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    try {
      return process.start();
    } catch (IOException failure) {
      throw new CannotJudge(
          "cannot start a second Java for this long run ("
              + failure.getMessage()
              + "); LOCKSTEP_JAVA_OPTS=-D"
              + STAGE
              + "=only does without one");
    }
  }

  private static int await(Process child) {
    return child.onExit().join().exitValue();
  }

  /** A pipe can be read only once, and another process has other descriptors. */
  private static boolean isStream(Path file) {
    return file.startsWith("/dev/fd")
        || file.startsWith("/dev/stdin")
        || file.startsWith("/proc")
        || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
  }
}
