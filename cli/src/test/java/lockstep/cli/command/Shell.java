package lockstep.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import lockstep.cli.file.TextFile;

/** Runs command lines in this process, in a folder of the test's. */
record Shell(Path folder, Console.Traits traits) {
  record Result(int status, String out, String err) {
    JsonObject json() {
      return JsonParser.parseString(out).getAsJsonObject();
    }

    List<JsonObject> findings() {
      return json().getAsJsonArray("findings").asList().stream()
          .map(JsonElement::getAsJsonObject)
          .toList();
    }

    /** Each finding of a JSON report as {@code rule:line}. */
    List<String> causes() {
      return findings().stream()
          .map(
              finding ->
                  finding.get("rule").getAsString()
                      + ":"
                      + finding.getAsJsonObject("cause").get("line"))
          .toList();
    }
  }

  Shell(Path folder) {
    this(folder, Console.Traits.NONE);
  }

  /** Runs a command line whose words are separated by single blanks, and checks its exit status. */
  Result run(int expectedStatus, String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Console console = new Console(new PrintWriter(out), new PrintWriter(err), traits, folder);
    int status = LockstepCommand.execute(console, line.isEmpty() ? new String[0] : line.split(" "));
    Result result = new Result(status, out.toString(), err.toString());
    assertThat(status).as("lockstep %s%n%s%s", line, out, err).isEqualTo(expectedStatus);
    assertThat(result.out() + result.err()).doesNotContain("lockstep has a bug", "\tat ");
    return result;
  }

  void write(String file, String text) {
    TextFile.replace(folder.resolve(file), text);
  }

  String read(String file) {
    return TextFile.read(folder.resolve(file));
  }
}
