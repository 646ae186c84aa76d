package lockstep.emulator.natives.model;

import lockstep.emulator.natives.Models;
import lockstep.emulator.natives.NativeTable;

/** The list of all families of modelled natives. */
public final class Families {
  private static final NativeTable TABLE = build();

  private Families() {}

  /** The natives of every client. */
  public static NativeTable table() {
    return TABLE;
  }

  private static NativeTable build() {
    Models models = new Models();
    HandleNatives.define(models);
    TimerNatives.define(models);
    TriggerNatives.define(models);
    ResponseNatives.define(models);
    GameNatives.define(models);
    SightNatives.define(models);
    RandomNatives.define(models);
    SpaceNatives.define(models);
    PlayerNatives.define(models);
    ForceNatives.define(models);
    UnitNatives.define(models);
    UnitTraitNatives.define(models);
    UnitCountNatives.define(models);
    UnitEventNatives.define(models);
    GroupNatives.define(models);
    OrderNatives.define(models);
    SelectionNatives.define(models);
    HeroNatives.define(models);
    AbilityNatives.define(models);
    FieldNatives.define(models);
    ItemNatives.define(models);
    DestructableNatives.define(models);
    StringNatives.define(models);
    MathNatives.define(models);
    TextNatives.define(models);
    SyncNatives.define(models);
    HashtableNatives.define(models);
    CacheNatives.define(models);
    PreloadNatives.define(models);
    ControlNatives.define(models);
    DialogNatives.define(models);
    FrameNatives.define(models);
    FrameInputNatives.define(models);
    BoardNatives.define(models);
    LeaderboardNatives.define(models);
    CameraNatives.define(models);
    NameNatives.define(models);
    EffectNatives.define(models);
    SoundNatives.define(models);
    SettingNatives.define(models);
    return new NativeTable(models);
  }
}
