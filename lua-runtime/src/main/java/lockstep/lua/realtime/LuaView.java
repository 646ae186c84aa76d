package lockstep.lua.realtime;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import lockstep.lua.function.Continuation;
import lockstep.lua.function.Step;
import lockstep.lua.realtime.ItemChange.Kind;
import lockstep.lua.value.Contents;
import lockstep.lua.value.Table;
import lockstep.lua.vm.ScriptError;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The object that a script sees of a view: its reads, loops and events. */
final class LuaView<K> implements Contents {
  /** How keys pass between Lua and Java; {@code fromLua} gives null for what can be no key. */
  record Keys<K>(Function<LuaValue, @Nullable K> fromLua, Function<K, LuaValue> toLua) {
    static final Keys<Integer> INTEGERS =
        new Keys<>(
            key -> key instanceof LuaNumber && key.isint() ? key.toint() : null,
            key -> LuaValue.valueOf(key.intValue()));
    static final Keys<LuaString> STRINGS =
        new Keys<>(key -> key instanceof LuaString text ? text : null, key -> key);
  }

  private static final LuaString SIZE = LuaValue.valueOf("size");

  private final EventQueue session;
  private final Connection connection;
  private final Keys<K> keys;
  private final View<K> view;
  private final @Nullable LuaView<K> confirmed;
  private final Table object = new Table();

  /** {@code confirmed} is null if this view is itself the confirmed one. */
  LuaView(
      EventQueue session,
      Connection connection,
      Keys<K> keys,
      View<K> view,
      @Nullable LuaView<K> confirmed) {
    this.session = session;
    this.connection = connection;
    this.keys = keys;
    this.view = view;
    this.confirmed = confirmed;
    session.weigh(view);
    defineMembers();
    object.setTag(this);
  }

  Table object() {
    return object;
  }

  @Override
  public String kind() {
    return confirmed == null ? "confirmed view" : "unconfirmed view";
  }

  @Override
  public void forEachEntry(BiConsumer<LuaValue, LuaValue> action) {
    for (K key : view.keys()) {
      action.accept(keys.toLua().apply(key), Objects.requireNonNull(view.get(key)).toLua());
    }
  }

  private void defineMembers() {
    LuaValue entries = session.reader(args -> iterator());
    object.rawset("get", session.reader(args -> thaw(find(args.arg(2)))));
    object.rawset("has", session.reader(args -> LuaValue.valueOf(find(args.arg(2)) != null)));
    object.rawset("entries", entries);
    object.rawset("forEach", session.resumable(args -> new ForEach(args.arg(2)).resume(args)));
    defineEvent("onAdded", Kind.ADDED);
    defineEvent("onReplaced", Kind.REPLACED);
    defineEvent("onRemoved", Kind.REMOVED);
    object.rawset("confirmed", confirmed == null ? object : confirmed.object);
    Table metatable = new Table();
    metatable.rawset(
        LuaValue.INDEX, session.reader(args -> SIZE.raweq(args.arg(2)) ? size() : LuaValue.NIL));
    metatable.rawset(LuaValue.LEN, session.reader(args -> size()));
    metatable.rawset("__pairs", entries);
    session.keep(object).setmetatable(metatable);
  }

  private View<K> readable() {
    return confirmed == null || session.host().readsUnconfirmed() ? view : confirmed.view;
  }

  private LuaValue size() {
    return LuaValue.valueOf(readable().size());
  }

  private @Nullable Model find(LuaValue luaKey) {
    View<K> source = readable();
    K key = keys.fromLua().apply(luaKey);
    return key == null ? null : source.get(key);
  }

  private LuaValue thaw(@Nullable Model model) {
    return model == null ? LuaValue.NIL : session.thaw(model);
  }

  private LuaValue iterator() {
    Walk walk = new Walk();
    return session.reader(args -> walk.step());
  }

  private void defineEvent(String name, Kind kind) {
    object.rawset(
        name,
        session.reader(
            args -> {
              if (!args.isfunction(2)) {
                throw new ScriptError(name + " takes a function");
              }
              listen(kind, session.keep(args.arg(2)));
              return LuaValue.NONE;
            }));
  }

  private void listen(Kind kind, LuaValue handler) {
    view.listen(
        change -> {
          if (change.kind() == kind) {
            session.queue(confirmed == null, handler, () -> arguments(change));
          }
        });
  }

  private Varargs arguments(ItemChange<K> change) {
    return LuaValue.varargsOf(
        new LuaValue[] {
          keys.toLua().apply(change.key()),
          thaw(change.model()),
          connection.player(change.writer()),
          thaw(change.previous())
        });
  }

  /** A loop over the keys that are present at its first step. */
  private final class Walk {
    private final View<K> source = readable();
    private @Nullable Deque<K> remaining;

    /** The next key and its model, or nil. */
    Varargs step() {
      if (remaining == null) {
        session.count(source.size() * Integer.BYTES);
        remaining = new ArrayDeque<>(source.keys());
      }
      while (!remaining.isEmpty()) {
        K key = remaining.remove();
        Model model = source.get(key);
        if (model != null) {
          return LuaValue.varargsOf(keys.toLua().apply(key), thaw(model));
        }
      }
      return LuaValue.NIL;
    }
  }

  private final class ForEach implements Continuation {
    private final Walk walk = new Walk();
    private final LuaValue callback;

    ForEach(LuaValue callback) {
      this.callback = callback;
    }

    @Override
    public Step resume(Varargs ignored) {
      Varargs entry = walk.step();
      return entry.isnil(1)
          ? new Step.Done(LuaValue.NONE)
          : new Step.Call(callback, LuaValue.varargsOf(entry.arg(2), entry.arg1(), object), this);
    }

    @Override
    public void listValues(Consumer<LuaValue> sink) {
      sink.accept(session);
      sink.accept(callback);
    }
  }
}
