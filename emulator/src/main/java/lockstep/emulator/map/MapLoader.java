package lockstep.emulator.map;

import java.nio.file.Path;
import lockstep.emulator.report.CannotJudge;

/** Loads a map as its author has it: a script, a folder, an archive or a TypeScript project. */
public final class MapLoader {
  private MapLoader() {}

  /**
   * Loads whatever kind of map lies at a path.
   *
   * @throws CannotJudge if it is missing, damaged, too large, or no Lua map
   */
  public static GameMap load(Path path, LoadOptions options) {
    return new GameMap(MapParts.read(path, options), options.unpackedLimit());
  }
}
