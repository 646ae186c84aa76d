package lockstep.cli;

import java.util.Set;
import lockstep.cli.command.Console;
import lockstep.cli.command.LockstepCommand;
import lockstep.emulator.LoadedMap;

/** Starts the command line. */
public final class Main {
  private static final Set<String> PLAYING = Set.of("fuzz", "check", "run", "replay", "repl");

  private Main() {}

  public static void main(String[] arguments) {
    if (arguments.length > 0 && PLAYING.contains(arguments[0])) {
      LoadedMap.prepare();
    }
    Console console = Console.ofProcess();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> Runtime.getRuntime().halt(console.fail(failure)));
    System.exit(LockstepCommand.execute(console, arguments));
  }
}
