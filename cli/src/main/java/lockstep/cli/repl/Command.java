package lockstep.cli.repl;

import java.util.function.Consumer;

/**
 * Something that begins with a colon.
 *
 * @param usage its arguments, as help shows them; empty if it takes none
 * @param action takes the rest of the line
 */
record Command(String name, String usage, String description, Consumer<String> action) {
  String synopsis() {
    return (":" + name + " " + usage).strip();
  }
}
