package lockstep.cli.command;

import java.util.Locale;
import lockstep.cli.file.TextFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "lib",
    description = "Print a Lua library for a map to ship.",
    synopsisSubcommandLabel = "export",
    footer = {
      "  lockstep lib export synced > synced.lua",
      "  lockstep lib export synced --types > synced.d.ts"
    })
final class LibCommand {
  private final Console console;

  /** The families of collections, named as their files are. */
  enum Library {
    SYNCED,
    REALTIME;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  LibCommand(Console console) {
    this.console = console;
  }

  @Command(name = "export", description = "Print the plain-Lua twin of a family of collections.")
  void export(
      @Parameters(paramLabel = "LIBRARY", description = "One of ${COMPLETION-CANDIDATES}.")
          Library library,
      @Option(names = "--types", description = "Print its TypeScript declarations instead.")
          boolean types) {
    console.out().print(TextFile.packaged("lib/" + library + (types ? ".d.ts" : ".lua")));
  }
}
