package lockstep.cli.repl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lockstep.cli.text.Visible;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** What Tab offers: commands, files, and names with their signatures. */
final class Completions implements Completer {
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
  private static final Pattern PATH_AT_END = Pattern.compile("(?:\\b[A-Za-z_]\\w*+[.:])++$");
  private static final Pattern CALLEE_AT_END = Pattern.compile("(?:\\b[A-Za-z_]\\w*+[.:]?)++$");

  private final Repl repl;

  Completions(Repl repl) {
    this.repl = repl;
  }

  static boolean takesFile(String line) {
    return line.startsWith(":load ") || line.startsWith(":save ");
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
    } else {
      Matcher path = PATH_AT_END.matcher(before);
      List<String> steps = path.find() ? List.of(path.group().split("[.:]")) : List.of();
      if (steps.isEmpty() && line.word().isEmpty()) {
        signature(before).ifPresent(hint -> reader.printAbove(Visible.line(hint)));
      } else {
        names(steps, line.word(), candidates);
      }
    }
  }

  private void names(List<String> path, String prefix, List<Candidate> candidates) {
    repl.session()
        .inspector()
        .names(path, prefix)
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
    List<String> steps = List.of(callee.group().split("[.:]"));
    String name = steps.get(steps.size() - 1);
    return Optional.ofNullable(
        repl.session().inspector().names(steps.subList(0, steps.size() - 1), name).get(name));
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
