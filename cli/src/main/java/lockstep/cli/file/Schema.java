package lockstep.cli.file;

import lockstep.emulator.report.CannotJudge;

/** The format version that every file of ours carries, under the key {@code schema}. */
public final class Schema {
  public static final String KEY = "schema";
  public static final int CURRENT = 1;

  private Schema() {}

  /** Refuses a file that this version cannot read. */
  public static void require(String fileName, long version) {
    if (version > CURRENT) {
      throw new CannotJudge(
          fileName
              + " has schema "
              + version
              + ", but this lockstep reads only schema "
              + CURRENT
              + ": upgrade lockstep");
    }
    if (version < 1) {
      throw new CannotJudge(fileName + " has schema " + version + ", which never existed");
    }
  }
}
