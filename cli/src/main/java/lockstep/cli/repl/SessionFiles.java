package lockstep.cli.repl;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import lockstep.cli.file.TextFile;
import lockstep.cli.text.Phrases;
import lockstep.cli.text.Visible;
import lockstep.emulator.Options;
import lockstep.emulator.repl.Session;
import lockstep.emulator.report.CannotJudge;

/** Loads Lua files into a session, and saves its steps. */
final class SessionFiles {
  private static final String HEADER = "-- Saved from the REPL. Play it with: ";

  private final Session session;
  private final Transcript transcript;
  private final Repl.Origin origin;

  SessionFiles(Session session, Transcript transcript, Repl.Origin origin) {
    this.session = session;
    this.transcript = transcript;
    this.origin = origin;
  }

  void load(String name) {
    load(resolve(name));
  }

  void load(Path file) {
    session.enter(TextFile.name(file), TextFile.read(file).stripTrailing());
  }

  /** It replaces only what it could have written itself, since a slip might name the map. */
  void save(String name) {
    Path file = resolve(name);
    boolean replay = file.toString().endsWith(".json");
    String command = Phrases.command(replay ? replayCommand(file) : scenarioCommand(file));
    String text =
        replay ? session.replay() : HEADER + Visible.line(command) + "\n" + session.scenario();
    if (Files.exists(file)
        && !TextFile.read(file)
            .lines()
            .limit(2)
            .anyMatch(
                line -> replay ? line.contains("\"lockstep-replay\"") : line.startsWith(HEADER))) {
      throw new CannotJudge(
          TextFile.name(file)
              + " exists and was not saved by lockstep; choose another name, or remove it first");
    }
    TextFile.replace(file, text);
    transcript.note(
        "saved "
            + Phrases.count(session.lines().size(), "step")
            + (session.isInSync() ? "" : ", up to the desync")
            + "; play with: "
            + command);
  }

  private List<String> replayCommand(Path file) {
    if (origin.map() == null) {
      return List.of("lockstep", "repl", "--replay", TextFile.name(file));
    }
    List<String> words = new ArrayList<>(List.of("lockstep", "replay", TextFile.name(file)));
    words.addAll(origin.mapOptions());
    return words;
  }

  private List<String> scenarioCommand(Path file) {
    Options options = origin.options();
    Options usual = Options.defaults();
    Path map = origin.map();
    List<String> words = new ArrayList<>(List.of("lockstep"));
    words.addAll(map == null ? List.of("repl") : List.of("run", TextFile.name(map)));
    words.addAll(List.of("--scenario", TextFile.name(file)));
    if (options.clients() != usual.clients()) {
      words.add("--clients=" + options.clients());
    }
    if (options.seed() != usual.seed()) {
      words.add("--seed=" + options.seed());
    }
    if (options.order() != usual.order()) {
      words.add("--order=" + options.order().name().toLowerCase(Locale.ROOT));
    }
    if (options.dev()) {
      words.add("--dev");
    }
    words.addAll(origin.mapOptions());
    return words.stream().distinct().toList();
  }

  /** No shell has seen the name, so its quotes and a leading {@code ~} are read here. */
  private Path resolve(String typed) {
    String name =
        typed
            .replaceFirst("^([\"'])(.+)\\1$", "$2")
            .replaceFirst(
                "^~(?=[/\\\\])", Matcher.quoteReplacement(System.getProperty("user.home")));
    try {
      return origin.folder().resolve(name);
    } catch (InvalidPathException bad) {
      throw new CannotJudge("'" + name + "' is no file name: " + bad.getReason());
    }
  }
}
