package lockstep.cli;

import java.util.Set;
import lockstep.cli.command.Console;
import lockstep.cli.command.LockstepCommand;
import lockstep.cli.command.Relaunch;
import lockstep.emulator.LoadedMap;

/** Starts the command line. */
public final class Main {
  private static final Set<String> PLAYING = Set.of("fuzz", "check", "run", "replay", "repl");

  private Main() {}

  public static void main(String[] given) {
    String[] arguments = Relaunch.begin(given);
    if (arguments.length > 0 && PLAYING.contains(arguments[0])) {
      LoadedMap.prepare();
    }
    Console console = Console.ofProcess();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> Runtime.getRuntime().halt(Relaunch.exitStatus(console.fail(failure))));
    System.exit(Relaunch.exitStatus(LockstepCommand.execute(console, arguments)));
  }
}
