package lockstep.emulator.diagnosis;

import java.util.Set;
import lockstep.emulator.variation.Pins;
import lockstep.emulator.variation.Visit;

/** The local value that the game allows to differ, but seldom lets. */
public final class TerrainHeight {
  private static final Set<String> NATIVES =
      Set.of(
          "GetLocationZ",
          "BlzGetUnitZ",
          "BlzGetLocalUnitZ",
          "BlzGetLocalSpecialEffectZ",
          "BlzGetDoodadZ");

  public static final Pins PINNED = Pins.NONE.pinningEverywhere(NATIVES);

  private TerrainHeight() {}

  static boolean isReadAt(Visit visit) {
    return NATIVES.contains(visit.what());
  }
}
