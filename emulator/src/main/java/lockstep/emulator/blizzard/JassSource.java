package lockstep.emulator.blizzard;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Problem;
import org.antlr.v4.runtime.Token;

/** The text of a JASS file, with each line end as a line feed, and errors that point into it. */
record JassSource(String name, String text) {
  /** Four times the game's own file. */
  static final int MAX_BYTES = 2 << 20;

  private static final int EXCERPT_CHARACTERS = 120;

  static JassSource read(Path file) {
    String name = file.toString().replace('\\', '/');
    if (!Files.isRegularFile(file)) {
      throw new CannotJudge("cannot read " + name + ": there is no such file");
    }
    try (InputStream stream = Files.newInputStream(file)) {
      return of(name, stream.readNBytes(MAX_BYTES + 1));
    } catch (IOException e) {
      throw new CannotJudge("cannot read " + name + ": " + e.getMessage());
    }
  }

  static JassSource of(String name, byte[] bytes) {
    if (bytes.length > MAX_BYTES) {
      throw new CannotJudge(
          name + " is too large to be Blizzard.j: the limit is " + (MAX_BYTES >> 20) + " MiB");
    }
    String text = new String(bytes, StandardCharsets.UTF_8);
    return new JassSource(name, text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n"));
  }

  CannotJudge error(Token token, String message) {
    return error(token.getLine(), token.getCharPositionInLine() + 1, message);
  }

  CannotJudge error(int line, int column, String message) {
    int skipped = Math.max(0, column - EXCERPT_CHARACTERS / 2);
    int[] excerpt =
        text.lines()
            .skip(Math.max(0, line - 1))
            .findFirst()
            .orElse("")
            .codePoints()
            .skip(skipped)
            .limit(EXCERPT_CHARACTERS)
            .toArray();
    String shown = new String(excerpt, 0, excerpt.length);
    return new CannotJudge(
        new Problem(message, new Position(name, line, column, "", shown, skipped + 1, true)));
  }
}
