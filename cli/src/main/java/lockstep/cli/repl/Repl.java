package lockstep.cli.repl;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lockstep.cli.file.TextFile;
import lockstep.cli.text.Phrases;
import lockstep.emulator.Options;
import lockstep.emulator.repl.Line;
import lockstep.emulator.repl.Session;
import lockstep.emulator.report.GameTime;
import lockstep.emulator.report.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Takes what the user types to the session or to a command. Whatever goes wrong ends only that
 * line.
 */
public final class Repl {
  private final Session session;
  private final Transcript transcript;
  private final Origin origin;
  private final SessionFiles files;
  private final Commands commands;
  private final Function<Throwable, Problem> explain;
  private boolean interrupted;

  /**
   * How the REPL was started.
   *
   * @param mapOptions what another command must be told in order to load the map alike
   * @param folder what file names are relative to
   */
  public record Origin(@Nullable Path map, Options options, List<String> mapOptions, Path folder) {}

  /** {@code explain} words a failure for the user. */
  public Repl(
      Session session, Transcript transcript, Origin origin, Function<Throwable, Problem> explain) {
    this.session = session;
    this.transcript = transcript;
    this.origin = origin;
    this.explain = explain;
    files = new SessionFiles(session, transcript, origin);
    commands = new Commands(session, transcript, files);
  }

  /** Plays the options' scenario, if there is one, as the first step. */
  public void begin() {
    Path scenario = origin.options().scenario();
    if (scenario != null) {
      files.load(scenario);
    }
  }

  /** Runs each entry of piped input, as soon as it is complete. */
  public void read(BufferedReader input) {
    handleAll(input.lines().map(line -> line.replaceFirst("^\uFEFF", "")));
  }

  /** Runs the entries that these lines hold, up to an interruption. */
  void handleAll(Stream<String> lines) {
    interrupted = false;
    handle(
        split(
            lines,
            entry -> {
              handle(entry);
              return !quits() && !interrupted;
            }));
  }

  /** Whether the last entry of the text lacks its end. */
  static boolean endsUnfinished(String text) {
    return !split(text.lines(), entry -> true).isEmpty();
  }

  /** An entry takes as many lines as make it complete. Gives what is left unfinished at the end. */
  private static String split(Stream<String> lines, Predicate<String> goesOnAfter) {
    StringBuilder entry = new StringBuilder();
    for (Iterator<String> rest = lines.iterator(); rest.hasNext(); ) {
      String text = entry.append(entry.isEmpty() ? "" : "\n").append(rest.next()).toString();
      if (Commands.isCommand(text) || !Line.isUnfinished(text)) {
        entry.setLength(0);
        if (!goesOnAfter.test(text)) {
          break;
        }
      }
    }
    return entry.toString();
  }

  private void handle(String entry) {
    if (Commands.isCommand(entry)) {
      attempt(() -> commands.run(entry), "interrupted; nothing has changed");
    } else if (!entry.isBlank()) {
      attempt(() -> session.enter(entry.strip()), "interrupted; the line is undone");
    }
    Integer focus = transcript.focus();
    attempt(
        () -> {
          if (focus != null && !session.inspector().isPlaying(focus)) {
            transcript.focusOn(null);
            transcript.note("client " + focus + " has left, so all clients are shown");
          }
        },
        "interrupted");
  }

  /** Does at once the work that an undone line has left for the next. */
  void catchUp() {
    attempt(session::catchUp, "interrupted");
  }

  boolean quits() {
    return commands.quits();
  }

  Session session() {
    return session;
  }

  List<Command> commands() {
    return commands.all();
  }

  /** Such as {@code 0:02.0 desync client 1> }. */
  String prompt() {
    return GameTime.text(session.seconds())
        + (session.isInSync() ? "" : " desync")
        + (transcript.focus() == null ? "" : " client " + transcript.focus())
        + "> ";
  }

  void greet() {
    transcript.say(
        Phrases.count(session.seating().seats().size(), "client")
            + (origin.map() == null
                ? " in an empty game"
                : " playing " + TextFile.name(origin.map()))
            + ". Type Lua, or :help.");
  }

  private void attempt(Runnable action, String onInterruption) {
    try {
      action.run();
    } catch (CancellationException interruption) {
      interrupted = Thread.interrupted();
      transcript.error(new Problem(onInterruption, null));
    } catch (RuntimeException | OutOfMemoryError failure) {
      transcript.error(explain.apply(failure));
    }
  }
}
