package lockstep.lua.synced;

/** What an iterator gives of each entry. */
enum Part {
  KEYS("keys"),
  VALUES("values"),
  ENTRIES("entries");

  /** The name of the method that makes such an iterator. */
  final String method;

  Part(String method) {
    this.method = method;
  }
}
