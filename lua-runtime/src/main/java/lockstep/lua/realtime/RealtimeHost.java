package lockstep.lua.realtime;

import org.luaj.vm2.LuaValue;

/** Watches a script's use of the realtime collections, and may keep local answers from it. */
public interface RealtimeHost {
  /** A script is creating a collection of a Java class, which the game does not have. */
  void used(String className);

  /**
   * The calling line asks for something that is true on this client only. On false, a read is
   * answered from the confirmed view, and {@code RealtimeSet.add} gives 0 in place of its id.
   */
  boolean readsUnconfirmed();

  /**
   * An unconfirmed event's handler, or a transaction's callback, is about to run on this client
   * only. On false it does not run.
   */
  boolean raisesUnconfirmed(LuaValue handler);
}
