package lockstep.cli.repl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lockstep.cli.text.Visible;
import lockstep.emulator.repl.Inspector;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** What Tab offers: commands, files, modules, and names with their signatures. */
final class Completions implements Completer {
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
  private static final Pattern PATH_AT_END = Pattern.compile("(?:\\b[A-Za-z_]\\w*+[.:])++$");
  private static final Pattern CALLEE_AT_END = Pattern.compile("\\b[A-Za-z_]\\w*+$");
  private static final Pattern OPEN_MODULE_NAME =
      Pattern.compile("\\brequire\\s*\\(?\\s*[\"']([^\"']*)$");
  private static final Pattern MODULE_AT_END =
      Pattern.compile("\\brequire\\s*\\(?\\s*[\"']([^\"']+)[\"']\\s*\\)?[.:]$");

  private final Repl repl;

  Completions(Repl repl) {
    this.repl = repl;
  }

  static boolean takesFile(String line) {
    return line.startsWith(":load ") || line.startsWith(":save ");
  }

  /** Where the string begins, if the text ends inside the one that {@code require} is given. */
  static OptionalInt startOfModuleName(String text) {
    Matcher name = OPEN_MODULE_NAME.matcher(text);
    return name.find() ? OptionalInt.of(name.start(1)) : OptionalInt.empty();
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    String before = line.line().substring(0, line.cursor() - line.word().length());
    if (before.strip().equals(":") || before.equals(":help ")) {
      repl.commands()
          .forEach(
              command ->
                  candidates.add(
                      new Candidate(
                          command.name(),
                          command.name(),
                          null,
                          command.description(),
                          null,
                          null,
                          true)));
    } else if (takesFile(before)) {
      files(line.word(), candidates);
    } else if (startOfModuleName(before).isPresent()) {
      modules(line.word(), candidates);
    } else if (line.word().isEmpty() && !before.endsWith(".") && !before.endsWith(":")) {
      signature(before).ifPresent(hint -> reader.printAbove(Visible.line(hint)));
    } else {
      names(before, line.word(), candidates);
    }
  }

  /** Offers source files only once what is typed begins no module's name. */
  private void modules(String typed, List<Candidate> candidates) {
    Map<String, String> files = repl.session().inspector().modules();
    boolean beginsName = files.keySet().stream().anyMatch(name -> name.startsWith(typed));
    (beginsName ? files.keySet() : files.values())
        .stream()
            .filter(text -> !text.isEmpty())
            .map(Visible::line)
            .forEach(
                text -> candidates.add(new Candidate(text, text, null, null, null, null, false)));
  }

  /** The names that can follow the text, which may end in a path such as {@code a.b.}. */
  private Map<String, String> namesAfter(String text, String prefix) {
    Inspector inspector = repl.session().inspector();
    Matcher path = PATH_AT_END.matcher(text);
    boolean hasPath = path.find();
    List<String> steps = hasPath ? List.of(path.group().split("[.:]")) : List.of();
    String head = hasPath ? text.substring(0, path.start()) : text;
    Matcher module = MODULE_AT_END.matcher(head);
    return module.find()
        ? inspector.namesInModule(module.group(1), steps, prefix)
        : inspector.names(steps, prefix);
  }

  private void names(String before, String prefix, List<Candidate> candidates) {
    namesAfter(before, prefix)
        .forEach(
            (name, hint) -> {
              if (NAME.matcher(name).matches()) {
                boolean signature = hint.startsWith(name + "(");
                candidates.add(
                    new Candidate(
                        name,
                        signature ? Visible.line(hint) : name,
                        null,
                        signature ? null : Visible.line(hint),
                        null,
                        null,
                        false));
              }
            });
  }

  /** Of the command, or of the call whose arguments are being typed. */
  private Optional<String> signature(String before) {
    if (Commands.isCommand(before)) {
      return repl.commands().stream()
          .filter(command -> before.strip().concat(" ").startsWith(":" + command.name() + " "))
          .findFirst()
          .map(Command::synopsis);
    }
    int open = before.length();
    for (int depth = 1; depth > 0 && open > 0; ) {
      char character = before.charAt(--open);
      if (character == ')') {
        depth++;
      } else if (character == '(') {
        depth--;
      }
    }
    Matcher callee = CALLEE_AT_END.matcher(before.substring(0, open));
    if (!callee.find()) {
      return Optional.empty();
    }
    String name = callee.group();
    return Optional.ofNullable(namesAfter(before.substring(0, callee.start()), name).get(name));
  }

  private static void files(String typed, List<Candidate> candidates) {
    String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      files.forEach(
          file -> {
            String name = Visible.line(file.getFileName() + (Files.isDirectory(file) ? "/" : ""));
            candidates.add(new Candidate(folder + name, name, null, null, null, null, false));
          });
    } catch (IOException | InvalidPathException noFolder) {
      // There is nothing to offer.
    }
  }
}
