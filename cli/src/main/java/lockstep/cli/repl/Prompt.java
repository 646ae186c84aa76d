package lockstep.cli.repl;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** The REPL at a terminal: editing, history, colours, completion and Ctrl-C. */
public final class Prompt {
  private static final int HISTORY_ENTRIES = 1000;

  private final Repl repl;
  private final Terminal terminal;
  private final LineReader reader;

  /** The thread that Ctrl-C interrupts, while it plays and does not read. */
  private @Nullable Thread playing;

  Prompt(Repl repl, Terminal terminal, Path history, boolean colour) {
    this.repl = repl;
    this.terminal = terminal;
    reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .appName("lockstep")
            .parser(new EntryParser())
            .completer(new Completions(repl))
            .highlighter(new SyntaxColours())
            .variable(LineReader.HISTORY_FILE, history)
            .variable(LineReader.HISTORY_SIZE, HISTORY_ENTRIES)
            .variable(LineReader.HISTORY_FILE_SIZE, HISTORY_ENTRIES)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false)
            .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
            .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .option(LineReader.Option.AUTO_FRESH_LINE, false)
            .option(LineReader.Option.DISABLE_HIGHLIGHTER, !colour)
            .build();
  }

  /** Whether standard input is a terminal, which Java itself cannot tell. */
  public static boolean isAvailable() {
    return TerminalBuilder.builder().getProviders(null, new IllegalStateException()).stream()
        .anyMatch(provider -> provider.isSystemStream(SystemStream.Input));
  }

  /** Runs on this process's terminal until the user leaves. */
  public static void converse(Repl repl, boolean colour) throws IOException {
    try (Terminal terminal =
        TerminalBuilder.builder()
            .system(true)
            .dumb(true)
            .encoding(StandardCharsets.UTF_8)
            .build()) {
      new Prompt(
              repl, terminal, Path.of(System.getProperty("user.home"), ".lockstep_history"), colour)
          .run();
    }
  }

  void run() {
    terminal.handle(Terminal.Signal.INT, signal -> interrupt());
    repl.greet();
    while (!repl.quits()) {
      try {
        play(reader.readLine(repl.prompt()));
      } catch (UserInterruptException abandoned) {
        if (abandoned.getPartialLine().isEmpty()) {
          reader.printAbove("To leave, press Ctrl-D or type :quit.");
        }
      } catch (EndOfFileException end) {
        return;
      }
    }
  }

  /** A paste comes as one text, and may hold commands among its Lua. */
  private void play(String pasted) {
    setPlaying(Thread.currentThread());
    try {
      repl.handleAll(pasted.lines());
      repl.catchUp();
    } finally {
      setPlaying(null);
      Thread.interrupted();
    }
  }

  private synchronized void setPlaying(@Nullable Thread thread) {
    playing = thread;
  }

  private synchronized void interrupt() {
    if (playing != null) {
      // The terminal has echoed "^C".
      terminal.writer().println();
      terminal.flush();
      playing.interrupt();
    }
  }
}
