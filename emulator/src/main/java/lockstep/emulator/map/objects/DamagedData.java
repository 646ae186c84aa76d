package lockstep.emulator.map.objects;

/** A file of object data that cannot be read. The message says where and why. */
public final class DamagedData extends Exception {
  private static final long serialVersionUID = 1;

  DamagedData(String message) {
    super(message);
  }
}
