package lockstep.lua.lib.pattern;

import java.util.Arrays;
import java.util.function.LongConsumer;
import lockstep.lua.lib.pattern.Pattern.Item;
import lockstep.lua.lib.pattern.Pattern.Kind;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;

/**
 * Matches one pattern against one string, by backtracking. Positions count from 0.
 *
 * <p>Items run in order and each capture has its fixed slot, so backtracking undoes nothing: it
 * only returns to the latest item that can still take another length.
 */
public final class Matcher {
  /** Lua gives up at this depth too. */
  private static final int MAX_CHOICES = 200;

  private static final int STEPS_PER_CHARGE = 4096;
  private static final int FAILED = -1;
  private static final int UNFINISHED = -1;
  private static final int POSITION = -2;

  // A choice is three ints: the item, where its repetition starts, and where it ends for now.
  private static final int CHOICE_INTS = 3;

  private final Pattern pattern;
  private final byte[] bytes;
  private final int offset;
  private final int length;
  private final LongConsumer meter;
  private final int[] choices;

  /** Start and end of each capture. */
  private final int[] captures;

  private int choicesEnd;
  private long steps;
  private int start;
  private int end = FAILED;

  /** The meter is told of the work done, in steps, and may end it by throwing. */
  public Matcher(Pattern pattern, LuaString subject, LongConsumer meter) {
    this.pattern = pattern;
    this.bytes = subject.m_bytes;
    this.offset = subject.m_offset;
    this.length = subject.m_length;
    this.meter = meter;
    this.choices = new int[CHOICE_INTS * Math.min(pattern.items.length, MAX_CHOICES)];
    this.captures = new int[2 * pattern.captureCount];
  }

  /** Finds the first match that starts at {@code from} or later. */
  public boolean find(int from) {
    return search(from, FAILED);
  }

  /** Finds the first match or the next. An empty one where the last one ended does not count. */
  public boolean findNext() {
    return end == FAILED ? find(0) : !pattern.anchored && search(end, end);
  }

  private boolean search(int from, int unwantedEnd) {
    int last = pattern.anchored ? Math.min(from, length) : length;
    boolean found = false;
    for (int at = from; at <= last && !found; at++) {
      int reached = matchAt(at);
      if (reached != FAILED && reached != unwantedEnd) {
        start = at;
        end = reached;
        found = true;
      }
    }
    charge();
    return found;
  }

  private int matchAt(int from) {
    Item[] items = pattern.items;
    choicesEnd = 0;
    int position = from;
    for (int index = 0; index < items.length; index++) {
      if (++steps > STEPS_PER_CHARGE) {
        charge();
      }
      position = advance(items[index], index, position);
      while (position == FAILED) {
        if (choicesEnd == 0) {
          return FAILED;
        }
        index = choices[choicesEnd - CHOICE_INTS];
        position = chooseAgain(items[index]);
      }
    }
    return position;
  }

  /** Where an item's first way of matching ends, or {@link #FAILED}. */
  private int advance(Item item, int index, int position) {
    ByteSet set = item.set();
    return switch (item.kind()) {
      case ONE -> has(set, position) ? position + 1 : FAILED;
      case OPTIONAL -> has(set, position) ? choose(index, position, position + 1) : position;
      case SHORTEST -> has(set, position) ? choose(index, position, position) : position;
      case LONGEST -> has(set, position) ? choose(index, position, skip(set, position)) : position;
      case FRONTIER ->
          !set.contains(byteOrZero(position - 1)) && set.contains(byteOrZero(position))
              ? position
              : FAILED;
      case BALANCED -> balanced(item.operand() >> Byte.SIZE, item.operand() & 0xFF, position);
      case OPEN, POSITION -> {
        captures[2 * item.operand()] = position;
        captures[2 * item.operand() + 1] = item.kind() == Kind.OPEN ? UNFINISHED : POSITION;
        yield position;
      }
      case CLOSE -> {
        captures[2 * item.operand() + 1] = position;
        yield position;
      }
      case REPEAT_CAPTURE -> repeated(item.operand(), position);
      case END -> position == length ? position : FAILED;
      case FAULT -> throw new LuaError(pattern.fault);
    };
  }

  private int choose(int index, int from, int to) {
    if (choicesEnd == choices.length) {
      throw new LuaError("pattern too complex");
    }
    choices[choicesEnd++] = index;
    choices[choicesEnd++] = from;
    choices[choicesEnd++] = to;
    return to;
  }

  /** Makes the latest choice one byte longer or shorter, or drops it if it has no way left. */
  private int chooseAgain(Item item) {
    int to = choices[choicesEnd - 1];
    boolean grows = item.kind() == Kind.SHORTEST;
    if (grows ? has(item.set(), to) : to > choices[choicesEnd - 2]) {
      choices[choicesEnd - 1] += grows ? 1 : -1;
      return choices[choicesEnd - 1];
    }
    choicesEnd -= CHOICE_INTS;
    return FAILED;
  }

  private int skip(ByteSet set, int from) {
    int position = from;
    while (has(set, position)) {
      position++;
    }
    steps += position - from;
    return position;
  }

  private int balanced(int opener, int closer, int from) {
    if (from == length || byteOrZero(from) != opener) {
      return FAILED;
    }
    int depth = 1;
    int position = from + 1;
    while (depth > 0 && position < length) {
      int value = byteOrZero(position++);
      depth += value == closer ? -1 : value == opener ? 1 : 0;
    }
    steps += position - from;
    return depth == 0 ? position : FAILED;
  }

  private int repeated(int capture, int position) {
    int from = captures[2 * capture];
    int size = captures[2 * capture + 1] - from;
    if (size < 0 || size > length - position) {
      return FAILED;
    }
    steps += size;
    int original = offset + from;
    int copy = offset + position;
    boolean same = Arrays.equals(bytes, original, original + size, bytes, copy, copy + size);
    return same ? position + size : FAILED;
  }

  private boolean has(ByteSet set, int position) {
    return position < length && set.contains(bytes[offset + position] & 0xFF);
  }

  private int byteOrZero(int position) {
    return position >= 0 && position < length ? bytes[offset + position] & 0xFF : 0;
  }

  private void charge() {
    meter.accept(steps);
    steps = 0;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public int captureCount() {
    return pattern.captureCount;
  }

  /** Whether a capture is {@code ()}, which has a start and no end. */
  public boolean isPosition(int capture) {
    return captures[2 * capture + 1] == POSITION;
  }

  public int start(int capture) {
    return captures[2 * capture];
  }

  public int end(int capture) {
    if (captures[2 * capture + 1] == UNFINISHED) {
      throw new LuaError("unfinished capture");
    }
    return captures[2 * capture + 1];
  }
}
