package lockstep.lua.grammar;

import lockstep.lua.syntax.SourceText;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** Shows ANTLR a script's bytes without copying or decoding them. */
final class ByteStream implements CharStream {
  /**
   * Stands for every byte outside ASCII. The grammar treats them all as it does this one, and ANTLR
   * caches its transitions only for ASCII.
   */
  private static final int DELETE = 127;

  private final SourceText source;
  private int position;

  ByteStream(SourceText source) {
    this.source = source;
    this.position = source.start();
  }

  @Override
  public int LA(int ahead) {
    return Math.min(source.at(position + ahead - 1), DELETE);
  }

  @Override
  public void consume() {
    position++;
  }

  @Override
  public int index() {
    return position;
  }

  @Override
  public void seek(int index) {
    position = index;
  }

  @Override
  public int size() {
    return source.bytes().length;
  }

  @Override
  public int mark() {
    return -1;
  }

  @Override
  public void release(int marker) {}

  @Override
  public String getText(Interval interval) {
    return source.text(interval.a, interval.b + 1);
  }

  @Override
  public String getSourceName() {
    return UNKNOWN_SOURCE_NAME;
  }
}
