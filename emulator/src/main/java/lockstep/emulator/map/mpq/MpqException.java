package lockstep.emulator.map.mpq;

import java.io.IOException;

/** The archive's own bytes are at fault. The message is a phrase that says how. */
public final class MpqException extends IOException {
  private static final long serialVersionUID = 1;

  MpqException(String message) {
    super(message);
  }
}
