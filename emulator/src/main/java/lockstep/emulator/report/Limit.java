package lockstep.emulator.report;

/** A bound on what a map may use. Past one, the match ends and the report names it. */
public enum Limit {
  SCRIPT_SIZE("--max-script-size", "bytes in the map's script", 16L << 20),
  UNPACKED_SIZE("--max-unpacked-size", "bytes in a file unpacked from the map", 128L << 20),
  CALL_DEPTH("--max-call-depth", "nested Lua calls", 100_000),
  STEPS("--max-steps", "Lua steps in one callback", 500_000_000),
  STRING_LENGTH("--max-string-length", "bytes in one string", 32L << 20),
  MEMORY("--max-memory", "bytes of memory on one client", 192L << 20),
  HANDLES("--max-handles", "live handles on one client", 1_000_000),
  EVENTS("--max-events", "callbacks run or messages sent in one turn", 100_000);

  private final String option;
  private final String description;
  private final long defaultValue;

  Limit(String option, String description, long defaultValue) {
    this.option = option;
    this.description = description;
    this.defaultValue = defaultValue;
  }

  /** The command-line option that sets it. A value of 0 lifts the limit. */
  public String option() {
    return option;
  }

  /** What it counts, as a plural phrase. */
  public String description() {
    return description;
  }

  public long defaultValue() {
    return defaultValue;
  }
}
