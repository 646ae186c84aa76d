package lockstep.cli;

import lockstep.cli.command.Console;
import lockstep.cli.command.LockstepCommand;

/** Starts the command line. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Console console = Console.ofProcess();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> Runtime.getRuntime().halt(console.fail(failure)));
    System.exit(LockstepCommand.execute(console, arguments));
  }
}
