package lockstep.emulator.world.local;

import lockstep.emulator.state.Fingerprint;
import lockstep.emulator.variation.Machine;

/**
 * The height of the terrain as one client draws it: flat, but for what its graphics add to each
 * tile.
 */
public final class Ground {
  private static final int TILE_SIZE = 128;
  private static final int LEVELS = 4;
  private static final float LEVEL_HEIGHT = 1.25f;

  private Ground() {}

  /** Neighbouring clients differ on every tile. */
  public static float height(Machine machine, float x, float y) {
    long tile =
        Fingerprint.mix(Math.floorDiv((int) x, TILE_SIZE), Math.floorDiv((int) y, TILE_SIZE));
    return Math.floorMod(tile + machine.client(), LEVELS) * LEVEL_HEIGHT;
  }
}
