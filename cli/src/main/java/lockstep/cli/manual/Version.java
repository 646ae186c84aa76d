package lockstep.cli.manual;

import lockstep.cli.file.TextFile;

/** The product's version, which the build copies from the POM. */
public final class Version {
  private Version() {}

  public static String number() {
    return TextFile.packaged("version.txt").strip();
  }
}
