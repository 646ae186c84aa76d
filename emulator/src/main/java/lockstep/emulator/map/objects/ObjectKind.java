package lockstep.emulator.map.objects;

import java.util.List;
import java.util.stream.Stream;

/** The tabs of the object editor. */
public enum ObjectKind {
  UNIT("w3u", "units", "UnitData.slk UnitBalance.slk UnitAbilities.slk UnitWeapons.slk"),
  ITEM("w3t", "items", "ItemData.slk"),
  ABILITY("w3a", "abilities", "AbilityData.slk"),
  DESTRUCTABLE("w3b", "destructables", "DestructableData.slk"),
  BUFF("w3h", "buffs", "AbilityBuffData.slk"),
  UPGRADE("w3q", "upgrades", "UpgradeData.slk"),
  DOODAD("w3d", "doodads", "");

  private final String extension;
  private final String plural;
  private final String tables;

  ObjectKind(String extension, String plural, String tables) {
    this.extension = extension;
    this.plural = plural;
    this.tables = tables;
  }

  /** The map's files of this kind. The second holds texts and looks, and goes over the first. */
  public List<String> fileNames() {
    return List.of("war3map." + extension, "war3mapSkin." + extension);
  }

  /** The game's own tables of this kind, which an optimised map replaces with its own. */
  public List<String> tableNames() {
    return tables.isEmpty()
        ? List.of()
        : Stream.of(tables.split(" ")).map(name -> "Units/" + name).toList();
  }

  public String plural() {
    return plural;
  }

  /** Whether each change in its files names a level, or for a doodad a variation. */
  boolean hasLevels() {
    return this == ABILITY || this == UPGRADE || this == DOODAD;
  }
}
