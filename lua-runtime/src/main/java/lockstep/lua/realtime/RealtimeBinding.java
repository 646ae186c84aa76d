package lockstep.lua.realtime;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import lockstep.lua.realtime.LuaView.Keys;
import lockstep.lua.value.Table;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The four realtime collections as globals of Lua. */
public final class RealtimeBinding {
  private final LuaState state;
  private final RealtimeHost host;
  private final EventQueue session;

  /** Null until the script creates a collection, so that other maps get no triggers of ours. */
  private @Nullable Connection connection;

  private RealtimeBinding(LuaState state, RealtimeHost host) {
    this.state = state;
    this.host = host;
    this.session = new EventQueue(state, host);
  }

  /** Defines the globals. They call the game's natives through the state's other globals. */
  public static void install(LuaState state, RealtimeHost host) {
    RealtimeBinding binding = new RealtimeBinding(state, host);
    binding.define("StringKeyDictionary", binding::stringKeyDictionary);
    binding.define("RealtimeDictionary", binding::dictionary);
    binding.define("RealtimeSet", binding::set);
    binding.define("RealtimeArray", binding::array);
  }

  private void define(String className, BiFunction<Room, LuaString, Table> builder) {
    Table luaClass = new Table();
    luaClass.rawset(
        "new",
        session.reader(
            args -> {
              host.used(className);
              if (!(args.arg1() instanceof LuaString name)) {
                throw new ScriptError("a realtime collection takes a name, as a string");
              }
              return builder.apply(connection().room(), name);
            }));
    luaClass.rawset("showsUnconfirmed", session.reader(this::showsUnconfirmed));
    state.env().rawset(className, luaClass);
  }

  /** How a twin that replaces these classes asks the host what they would have asked. */
  private Varargs showsUnconfirmed(Varargs args) {
    return LuaValue.valueOf(
        args.isnil(1) ? host.readsUnconfirmed() : host.raisesUnconfirmed(args.arg1()));
  }

  private Connection connection() {
    if (connection == null) {
      connection = new Connection(state.env(), session);
    }
    return connection;
  }

  private Table stringKeyDictionary(Room room, LuaString name) {
    StringKeyDictionary dictionary = new StringKeyDictionary(room, name);
    Table object =
        new LuaView<>(session, connection(), Keys.STRINGS, dictionary.confirmed(), null).object();
    defineWrite(
        object,
        "insert",
        args -> {
          LuaString key = stringKey(args);
          Model model = session.freeze(args.arg(3));
          session.transact(args.arg(4), answer -> dictionary.insert(key, model, answer));
        });
    defineWrite(
        object,
        "remove",
        args ->
            session.transact(args.arg(3), answer -> dictionary.remove(stringKey(args), answer)));
    defineWrite(object, "clear", args -> session.transact(args.arg(2), dictionary::clear));
    return object;
  }

  private Table dictionary(Room room, LuaString name) {
    RealtimeDictionary dictionary = new RealtimeDictionary(room, name);
    Table object = expose(dictionary.unconfirmed(), dictionary.confirmed());
    defineWrite(
        object, "set", args -> dictionary.set(integerKey(args), session.freeze(args.arg(3))));
    defineWrite(object, "remove", args -> dictionary.remove(integerKey(args)));
    return object;
  }

  private Table set(Room room, LuaString name) {
    RealtimeSet set = new RealtimeSet(room, name);
    Table object = expose(set.unconfirmed(), set.confirmed());
    object.rawset(
        "add",
        session.writer(
            args -> {
              int id = set.add(session.freeze(args.arg(2)));
              return LuaValue.valueOf(host.readsUnconfirmed() ? id : 0);
            }));
    defineWrite(object, "remove", args -> set.remove(integerKey(args)));
    return object;
  }

  private Table array(Room room, LuaString name) {
    RealtimeArray array = new RealtimeArray(room, name);
    Table object = expose(array.unconfirmed(), array.confirmed());
    defineWrite(object, "add", args -> array.add(session.freeze(args.arg(2))));
    return object;
  }

  private Table expose(View<Integer> unconfirmed, View<Integer> confirmed) {
    LuaView<Integer> base = new LuaView<>(session, connection(), Keys.INTEGERS, confirmed, null);
    return new LuaView<>(session, connection(), Keys.INTEGERS, unconfirmed, base).object();
  }

  private void defineWrite(Table object, String name, Consumer<Varargs> write) {
    object.rawset(
        name,
        session.writer(
            args -> {
              write.accept(args);
              return LuaValue.NONE;
            }));
  }

  private static LuaString stringKey(Varargs args) {
    if (args.arg(2) instanceof LuaString key) {
      return key;
    }
    throw new ScriptError("a key is a string");
  }

  private static int integerKey(Varargs args) {
    Integer key = Keys.INTEGERS.fromLua().apply(args.arg(2));
    return Replica.checkKey(key == null ? -1 : key);
  }
}
