package lockstep.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import lockstep.cli.format.SavedReplays;
import lockstep.cli.format.TextReport;
import lockstep.cli.gate.GateResult;
import lockstep.cli.text.Palette;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Problem;

/**
 * What a command has of the world outside.
 *
 * @param rawOut writes to standard output bytes that need not be UTF-8
 * @param folder what relative paths are relative to; empty for the working folder
 */
public record Console(
    PrintWriter out, Consumer<byte[]> rawOut, PrintWriter err, Traits traits, Path folder) {
  /** A console whose output holds only text. */
  public Console(PrintWriter out, PrintWriter err, Traits traits, Path folder) {
    this(out, bytes -> out.print(new String(bytes, UTF_8)), err, traits, folder);
  }

  /** {@code debug} adds Java's stack trace to an internal error. */
  public record Traits(
      boolean outIsTerminal, boolean errIsTerminal, boolean colour, boolean debug) {
    public static final Traits NONE = new Traits(false, false, false, false);

    static Traits of(
        boolean outIsTerminal, boolean errIsTerminal, Map<String, String> environment) {
      // Of the terminals that set no TERM, only Windows Terminal is sure to understand colours.
      String terminal =
          environment.getOrDefault(
              "TERM", environment.containsKey("WT_SESSION") ? "windows" : "dumb");
      boolean colour =
          environment.getOrDefault("NO_COLOR", "").isEmpty() && !terminal.equals("dumb");
      return new Traits(
          outIsTerminal,
          errIsTerminal,
          colour,
          !environment.getOrDefault("LOCKSTEP_DEBUG", "").isEmpty());
    }
  }

  /** This process's streams, in UTF-8 whatever the locale. */
  public static Console ofProcess() {
    Traits traits = Traits.of(isTerminal("stdout"), isTerminal("stderr"), System.getenv());
    PrintStream bytes =
        new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    return new Console(
        new PrintWriter(bytes, false, UTF_8),
        bytes::writeBytes,
        writer(FileDescriptor.err),
        traits,
        Path.of(""));
  }

  /** Java 17 cannot ask about a single stream, so the shell launcher passes the answers. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal(String stream) {
    String told = System.getProperty("lockstep.terminal." + stream);
    return told == null ? System.console() != null : Boolean.parseBoolean(told);
  }

  private static PrintWriter writer(FileDescriptor descriptor) {
    return new PrintWriter(new FileOutputStream(descriptor), false, UTF_8);
  }

  Palette outPalette() {
    return traits.colour() && traits.outIsTerminal() ? Palette.COLOURED : Palette.PLAIN;
  }

  Palette errPalette() {
    return traits.colour() && traits.errIsTerminal() ? Palette.COLOURED : Palette.PLAIN;
  }

  /** Prints text that is already visible on standard error, after all output so far. */
  void tell(String text) {
    out.flush();
    err.print(text);
    err.flush();
  }

  void warn(String message) {
    tell(errReport().warning(message));
  }

  /** Prints a failure as one message, and gives the exit status for it. */
  public int fail(Throwable failure) {
    tell(errReport().problem(explain(failure)));
    return GateResult.COULD_NOT_JUDGE;
  }

  /** Words any failure for the user. */
  Problem explain(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null
        && !(root instanceof CannotJudge || root instanceof OutOfMemoryError)) {
      root = root.getCause();
    }
    if (root instanceof CannotJudge known) {
      return known.problem();
    }
    if (root instanceof OutOfMemoryError) {
      return new Problem(
          "out of memory; play fewer matches at once with --jobs, or give Java more with LOCKSTEP_JAVA_OPTS=-Xmx8g",
          null);
    }
    if (traits.debug()) {
      failure.printStackTrace(err);
    }
    return new Problem(
        "lockstep has a bug ("
            + root.getClass().getSimpleName()
            + (root.getMessage() == null ? "" : ": " + root.getMessage())
            + "); please report it, with what the same command prints under LOCKSTEP_DEBUG=1",
        null);
  }

  private TextReport errReport() {
    return new TextReport(SavedReplays.NONE, new TextReport.Style(errPalette(), false));
  }
}
