package lockstep.cli.text;

/** Terminal colours, or none. */
public enum Palette {
  PLAIN,
  COLOURED;

  public String error(String text) {
    return paint("1;31", text);
  }

  public String warning(String text) {
    return paint("1;33", text);
  }

  public String success(String text) {
    return paint("1;32", text);
  }

  public String margin(String text) {
    return paint("1;34", text);
  }

  public String strong(String text) {
    return paint("1", text);
  }

  private String paint(String code, String text) {
    return this == PLAIN ? text : "\033[" + code + "m" + text + "\033[0m";
  }
}
