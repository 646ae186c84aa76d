package lockstep.emulator.restraint;

import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.report.Finding;

/**
 * A diagnosed desync, and whether to report it.
 *
 * @param finding the diagnosis's own, unless its cause turned out to be a part of a known one
 */
public record Ruling(Diagnosis diagnosis, Standing standing, Finding finding) {
  public boolean isReal() {
    return standing == Standing.REAL;
  }
}
