package lockstep.emulator.search.fuzz;

import java.util.List;
import java.util.function.Function;

/**
 * One thing that a map has, and that a tester would try: a button, a command, a type of unit.
 *
 * @param key the same in every match
 * @param group shared by the stops that could be taken in its place, as a menu's buttons are
 * @param visit gives the wishes that visit it
 */
record Stop(
    long key, long group, Kind kind, Mention mention, Function<ArgumentPicker, List<Wish>> visit) {
  /** What a visit can do to a game. */
  enum Kind {
    /** A dialog's button, for which a game may wait. */
    ANSWER,
    /** An item of a pop-up menu, by which a mode may be chosen. */
    SETTING,

    /** Something else that a player can do at any time, and that may get a game going. */
    CONTROL,
    /** Something that units do or suffer. */
    THING,
    /** A type of unit. */
    UNIT,
    /** A type of unit, while there is nothing for it to fight. */
    UNIT_AT_PEACE,
    /** Something that may end the game. */
    RISK
  }

  /** Where the map speaks of it. The earlier, the sooner it is visited. */
  enum Mention {
    CHANGED_CODE,
    SCRIPT,
    DATA
  }

  boolean isUnit() {
    return kind == Kind.UNIT || kind == Kind.UNIT_AT_PEACE;
  }
}
