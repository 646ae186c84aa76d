package lockstep.emulator.blizzard;

import java.nio.charset.StandardCharsets;
import lockstep.emulator.report.CannotJudge;

/** What must hold for any bytes given as Blizzard.j. Jazzer can run it as its target class. */
public final class JassFuzzTarget {
  private JassFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    accepts(bytes);
  }

  /** Throws unless the bytes give a chunk with no line past the file's, or a clear refusal. */
  static boolean accepts(byte[] bytes) {
    try {
      JassSource source = JassSource.of("Blizzard.j", bytes);
      byte[] lua = BlizzardScript.translate(source).chunk().source();
      if (new String(lua, StandardCharsets.UTF_8).lines().count() > source.text().lines().count()) {
        throw new AssertionError("the Lua has more lines than the JASS");
      }
      return true;
    } catch (CannotJudge refusal) {
      String message = refusal.problem().message();
      if (message.contains("no Lua form") && !message.matches(".*(break|too many|limit).*")) {
        throw new AssertionError("JASS was turned into broken Lua", refusal);
      }
      return false;
    }
  }
}
