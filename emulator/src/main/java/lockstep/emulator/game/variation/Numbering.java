package lockstep.emulator.game.variation;

import java.util.HashMap;
import java.util.Map;
import lockstep.emulator.core.state.Entity;

/**
 * Gives each object a small number that is the same on all clients of a match, whichever asks
 * first. Handle ids and addresses are scrambled from it.
 */
public final class Numbering {
  private static final int BLOCK_BITS = 6;

  private final Map<Long, Integer> blocks = new HashMap<>();

  /**
   * Numbers objects as another play of the match did, in which other clients may have asked first.
   */
  public void follow(Numbering other) {
    blocks.putAll(other.blocks);
  }

  int of(Entity entity) {
    long block =
        entity.isPart()
            ? entity.identity()
            : ((long) entity.birth() >> BLOCK_BITS << 8) + entity.type().index();
    int first = blocks.computeIfAbsent(block, key -> blocks.size() << BLOCK_BITS);
    return entity.isPart() ? first : first + (entity.birth() & ((1 << BLOCK_BITS) - 1));
  }
}
