package lockstep.lua.code;

/**
 * A comment in the source.
 *
 * @param offset the byte offset of its first dash
 * @param line the line that it starts on
 * @param text all of it, dashes and brackets included, without the line end
 */
public record Comment(int offset, int line, String text) {}
