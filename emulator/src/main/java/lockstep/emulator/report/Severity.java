package lockstep.emulator.report;

/** Whether a finding fails the run. */
public enum Severity {
  ERROR,
  WARNING
}
