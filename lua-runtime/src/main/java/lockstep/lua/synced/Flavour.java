package lockstep.lua.synced;

/** What differs between the two classes in Lua. A set is a map from each value to itself. */
enum Flavour {
  MAP("SyncedMap", "set"),
  SET("SyncedSet", "add");

  final String className;

  /** The name of the method that inserts. */
  final String inserter;

  Flavour(String className, String inserter) {
    this.className = className;
    this.inserter = inserter;
  }
}
