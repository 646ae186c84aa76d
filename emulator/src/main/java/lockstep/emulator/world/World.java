package lockstep.emulator.world;

import java.util.function.Consumer;
import lockstep.emulator.engine.Engine;
import lockstep.emulator.engine.Seating;
import lockstep.emulator.map.GameMap;

/** One client's game. */
public final class World {
  private final Engine engine;
  private final GameMap map;
  private final Seating seating;
  private final Consumer<Message> outbox;

  public World(Engine engine, GameMap map, Seating seating, Consumer<Message> outbox) {
    this.engine = engine;
    this.map = map;
    this.seating = seating;
    this.outbox = outbox;
  }

  public Engine engine() {
    return engine;
  }

  public GameMap map() {
    return map;
  }

  public Seating seating() {
    return seating;
  }

  /** Sends a message to all clients, this one included. It arrives a few turns later. */
  public void post(Message message) {
    outbox.accept(message);
  }
}
