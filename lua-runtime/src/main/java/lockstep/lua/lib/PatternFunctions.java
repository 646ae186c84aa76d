package lockstep.lua.lib;

import java.util.function.Consumer;
import java.util.function.LongConsumer;
import lockstep.lua.lib.pattern.Matcher;
import lockstep.lua.lib.pattern.Pattern;
import lockstep.lua.value.Holder;
import lockstep.lua.vm.LuaState;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** {@code string.find}, {@code match}, {@code gmatch} and {@code gsub} for one Lua state. */
final class PatternFunctions {
  private static final int CACHE_SLOTS = 64;
  private static final int MAX_CACHED_BYTES = 256;

  private record Compiled(LuaString text, Pattern pattern) {}

  private final LuaState state;
  private final LongConsumer meter;
  private final @Nullable Compiled[] cache = new Compiled[CACHE_SLOTS];

  PatternFunctions(LuaState state) {
    this.state = state;
    this.meter = state::charge;
  }

  Varargs find(Arguments args) {
    LuaString subject = args.string(1);
    LuaString pattern = patternFor(subject, args);
    int from = startOfSearch(args, subject);
    if (args.get(4).toboolean() || Pattern.isPlain(pattern)) {
      int at = indexOf(subject, pattern, from);
      return at < 0
          ? LuaValue.NIL
          : LuaValue.varargsOf(LuaValue.valueOf(at + 1), LuaValue.valueOf(at + pattern.m_length));
    }
    var match = new Captures(state, subject, matcher(subject, pattern, true));
    Matcher matcher = match.matcher();
    if (!matcher.find(from)) {
      return LuaValue.NIL;
    }
    return LuaValue.varargsOf(
        LuaValue.valueOf(matcher.start() + 1),
        LuaValue.valueOf(matcher.end()),
        matcher.captureCount() == 0 ? LuaValue.NONE : match.captures());
  }

  Varargs match(Arguments args) {
    LuaString subject = args.string(1);
    var match = new Captures(state, subject, matcher(subject, patternFor(subject, args), true));
    return match.matcher().find(startOfSearch(args, subject)) ? match.captures() : LuaValue.NIL;
  }

  Varargs gmatch(Arguments args) {
    LuaString subject = args.string(1);
    LuaString pattern = patternFor(subject, args);
    return new Matches(new Captures(state, subject, matcher(subject, pattern, false)));
  }

  Varargs gsub(Arguments args) {
    LuaString subject = args.string(1);
    var match = new Captures(state, subject, matcher(subject, patternFor(subject, args), true));
    return Substitution.replaceAll(match, args);
  }

  private LuaString patternFor(LuaString subject, Arguments args) {
    LuaString pattern = args.string(2);
    var probe = state.probe();
    if (probe != null) {
      probe.matched(subject, pattern);
    }
    state.charge(pattern.m_length);
    return pattern;
  }

  private static int startOfSearch(Arguments args, LuaString subject) {
    return Math.max(Strings.absolute(args.integer(3, 1), subject), 1) - 1;
  }

  private int indexOf(LuaString subject, LuaString wanted, int from) {
    int last = subject.m_length - wanted.m_length;
    int charged = from;
    int at = from;
    for (; at <= last; at++) {
      int same = 0;
      while (same < wanted.m_length && subject.luaByte(at + same) == wanted.luaByte(same)) {
        same++;
      }
      if (same > 0) {
        state.charge(same + at - charged);
        charged = at;
      }
      if (same == wanted.m_length) {
        return at;
      }
    }
    state.charge(at - charged);
    return -1;
  }

  private Matcher matcher(LuaString subject, LuaString text, boolean mayAnchor) {
    boolean literalCaret = !mayAnchor && text.m_length > 0 && text.luaByte(0) == '^';
    if (literalCaret || text.m_length > MAX_CACHED_BYTES) {
      state.allocate((long) Pattern.BYTES_PER_CHARACTER * text.m_length);
      return new Matcher(Pattern.compile(text, mayAnchor), subject, meter);
    }
    int slot = text.hashCode() & (CACHE_SLOTS - 1);
    Compiled compiled = cache[slot];
    if (compiled == null || !compiled.text().raweq(text)) {
      compiled = new Compiled(text, Pattern.compile(text, true));
      cache[slot] = compiled;
    }
    return new Matcher(compiled.pattern(), subject, meter);
  }

  /** The iterator that gmatch returns. */
  private static final class Matches extends VarArgFunction implements Holder {
    private final Captures match;

    Matches(Captures match) {
      this.match = match;
    }

    @Override
    public Varargs invoke(Varargs args) {
      return match.matcher().findNext() ? match.captures() : NONE;
    }

    @Override
    public void listValues(Consumer<LuaValue> sink) {
      sink.accept(match.subject());
    }
  }
}
