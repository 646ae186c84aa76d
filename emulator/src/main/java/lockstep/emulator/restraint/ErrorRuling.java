package lockstep.emulator.restraint;

import lockstep.emulator.diagnosis.RaisedError;

/** A script error, and whether to report it. */
public record ErrorRuling(RaisedError error, Standing standing) {}
