package lockstep.lua.realtime;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;

/**
 * Models by string, written in transactions. A write carries the version that its writer saw, and
 * every client refuses it alike if that is no longer current. Nothing shows before it is confirmed.
 * A write's callback runs on the writer only, and is told whether the write was accepted.
 */
public final class StringKeyDictionary {
  private static final char INSERT = 'I';
  private static final char REMOVE = 'R';
  private static final char CLEAR = 'C';

  /** Outlives the key's model, so that a stale write stays stale. */
  private static final class Key {
    private final LuaString text;
    private final int id;
    private int version;

    private Key(LuaString text, int id) {
      this.text = text;
      this.id = id;
    }
  }

  private final KeyedView<LuaString> contents = new KeyedView<>(Comparator.comparing(Bytes::of));
  private final Map<LuaString, Key> byText = new HashMap<>();
  private final List<Key> byId = new ArrayList<>();
  private final Room room;
  private final Model name;
  private int version;

  public StringKeyDictionary(Room room, LuaString name) {
    this.room = room;
    this.name = room.open(name, (message, writer, own) -> apply(message, writer));
  }

  /** The same on every client that has received the same packets. */
  public View<LuaString> confirmed() {
    return contents;
  }

  /** Adds or replaces the key's model, unless the key changes first. */
  public void insert(LuaString key, Model model, Consumer<Boolean> callback) {
    List<Model> fields = reference(key);
    fields.add(model);
    room.send(new Operation(name, INSERT, fields), callback);
  }

  /** Removes the key, unless it changes first. This counts as a change even if it was absent. */
  public void remove(LuaString key, Consumer<Boolean> callback) {
    room.send(new Operation(name, REMOVE, reference(key)), callback);
  }

  /** Removes every key, unless any key changes first. */
  public void clear(Consumer<Boolean> callback) {
    room.send(new Operation(name, CLEAR, List.of(Model.of(version))), callback);
  }

  /** The key, by id once it has one, and its version. */
  private List<Model> reference(LuaString text) {
    Key key = byText.get(text);
    return new ArrayList<>(
        key == null
            ? List.of(Model.of(text), Model.of(0))
            : List.of(Model.of(key.id), Model.of(key.version)));
  }

  private boolean apply(Operation message, int writer) {
    if (message.is(CLEAR, 1) && message.field(0).unsigned() == version) {
      version++;
      for (LuaString text : contents.keys()) {
        change(Objects.requireNonNull(byText.get(text)), null, writer);
      }
      return true;
    }
    boolean inserts = message.is(INSERT, 3);
    if (!inserts && !message.is(REMOVE, 2)) {
      return false;
    }
    int seenVersion = message.field(1).unsigned();
    Key key = resolve(message.field(0), seenVersion);
    if (key == null || key.version != seenVersion) {
      return false;
    }
    version++;
    change(key, inserts ? message.field(2) : null, writer);
    return true;
  }

  /** Gives the next id to a text whose first write is about to be accepted. */
  private @Nullable Key resolve(Model reference, int seenVersion) {
    if (!(reference.toLua() instanceof LuaString text)) {
      int id = reference.unsigned();
      return id >= 1 && id <= byId.size() ? byId.get(id - 1) : null;
    }
    if (seenVersion == 0 && !byText.containsKey(text)) {
      Key key = new Key(text, byId.size() + 1);
      byId.add(key);
      byText.put(text, key);
    }
    return byText.get(text);
  }

  private void change(Key key, @Nullable Model model, int writer) {
    key.version++;
    contents.put(key.text, model, writer);
  }
}
