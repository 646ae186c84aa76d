package lockstep.emulator;

import java.util.concurrent.FutureTask;
import lockstep.emulator.campaign.Workers;

/**
 * Loads a blank map, once and on a thread of its own. That builds the natives, the helpers and the
 * parser, which takes a new JVM far longer than to load a small map.
 */
final class HeadStart {
  private static final FutureTask<Void> WORK =
      new FutureTask<>(() -> LoadedMap.read(null, Options.defaults()), null);

  private HeadStart() {}

  static void begin() {
    Thread thread = new Thread(WORK, "lockstep-head-start");
    thread.setDaemon(true);
    thread.start();
  }

  /** Some classes initialise each other, so two threads that load at once could deadlock. */
  static void finish() {
    WORK.run();
    Workers.await(WORK);
  }
}
