package lockstep.emulator.match;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import lockstep.emulator.game.engine.Context;
import lockstep.emulator.game.engine.Engine;
import lockstep.emulator.game.engine.Link;
import lockstep.emulator.game.engine.Scheduler;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.natives.Dispatcher;
import lockstep.emulator.game.natives.Mutes;
import lockstep.emulator.game.natives.model.Families;
import lockstep.emulator.game.variation.Caller;
import lockstep.emulator.game.variation.Identifiers;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.game.variation.Variations;
import lockstep.emulator.game.world.World;
import lockstep.emulator.game.world.text.Bytes;
import lockstep.emulator.report.Limit;
import lockstep.emulator.report.Rule;
import lockstep.lua.GameLua;
import lockstep.lua.code.Chunk;
import lockstep.lua.host.Outcome;
import lockstep.lua.host.StackEntry;
import lockstep.lua.value.Holder;
import lockstep.lua.value.Text;
import lockstep.lua.vm.Closure;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.Task;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** One player's copy of the game: a Lua state and a world of its own. */
public final class Client implements Link, Holder {
  private final Match match;
  private final int index;
  private final Engine engine;
  private final World world;
  private final Dispatcher dispatcher;
  private final Sweeper sweeper;
  private final ScriptRunner scriptRunner;
  private final Closure blizzardStart;
  private Consumer<byte[]> screen = text -> {};
  private Outcome.@Nullable Failed startFailure;
  private Outcome.@Nullable Failed mainFailure;
  private @Nullable Closure script;
  private boolean playing = true;
  private boolean hasMain = true;

  Client(Match match, int index, Mutes mutes) {
    this.match = match;
    this.index = index;
    Program program = match.program();
    ClientHost host = new ClientHost(match);
    LuaState lua = GameLua.create(host, RuntimeLimits.of(program));
    lua.compiler = program.loadedChunks();
    Variations variations =
        match.variationsOf(
            index, new Caller(lua, program, program.script(), () -> engine().callbacks().way()));
    engine =
        new Engine(
            lua,
            this,
            variations,
            new Identifiers(variations, match.numbering()),
            program.limit(Limit.HANDLES),
            program.limit(Limit.EVENTS));
    world =
        new World(
            engine,
            program.map(),
            match.setup().seating(),
            message -> match.feed().post(this, match.turn(), message));
    dispatcher = new Dispatcher(world, mutes, match.notes().nativesCalled());
    scriptRunner = new ScriptRunner(this);
    sweeper = new Sweeper(engine, this);
    host.attach(this);
    blizzardStart = program.prologue().install(lua, dispatcher);
    CollectionClasses.install(match, this);
  }

  public int index() {
    return index;
  }

  /** The slot of its local player. */
  public int player() {
    return engine.variations().own().player();
  }

  public boolean isPlaying() {
    return playing;
  }

  public Engine engine() {
    return engine;
  }

  public World world() {
    return world;
  }

  public Dispatcher dispatcher() {
    return dispatcher;
  }

  public ScriptRunner scriptRunner() {
    return scriptRunner;
  }

  public Sweeper sweeper() {
    return sweeper;
  }

  public long digest() {
    return engine.entities().ledger().digest();
  }

  /** The error that ended the script's root, {@code config} or {@code main}, if one did. */
  public Outcome.@Nullable Failed startFailure() {
    return startFailure;
  }

  /** The error that ended {@code main}, if one did. In JASS the game goes on after it. */
  Outcome.@Nullable Failed mainFailure() {
    return mainFailure;
  }

  /** False once the script has loaded without defining one. */
  public boolean hasMain() {
    return hasMain;
  }

  /** Sends the text that its player is shown to {@code lines}. */
  public void watchScreen(Consumer<String> lines) {
    screen = bytes -> lines.accept(new String(bytes, StandardCharsets.UTF_8));
  }

  /** The same, as the bytes that the map gave. */
  public void watchScreenBytes(Consumer<byte[]> lines) {
    screen = lines;
  }

  /** Calls a native as a script would, whatever the map has put in its global. */
  LuaValue callNative(String name, LuaValue... arguments) {
    return dispatcher.call(Families.table().named(name), LuaValue.varargsOf(arguments)).arg1();
  }

  @Override
  public void show(String text) {
    show(Text.of(text));
  }

  @Override
  public void show(LuaString text) {
    if (index == 0) {
      match.notes().startText().shown(Text.decode(text), engine.scheduler().nowMicros());
    }
    scriptRunner.noteShown(text);
    screen.accept(Bytes.copy(text));
  }

  @Override
  public void failed(Outcome.Failed failure) {
    if (!failure.message().endsWith(Mutes.CUT) && match.assumed().isEmpty()) {
      remark(Rule.SCRIPT_ERROR, failure.message(), failure.stack(), false);
    }
  }

  @Override
  public void registered(Closure callback, String role) {
    match.notes().handlers().add(callback, role, code -> match.program().isLibrary(code, 0));
  }

  @Override
  public float maxLatencySeconds() {
    // A message is delivered at the end of its turn.
    return Scheduler.seconds((LiveFeed.maxLatencyTurns(match.setup()) + 1) * Match.TURN_MICROS);
  }

  @Override
  public void quit() {
    match.feed().quit(this);
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    engine.listValues(sink);
    scriptRunner.listValues(sink);
  }

  /** Notes something for the report, once for each rule and line. */
  void remark(Rule rule, String message, List<StackEntry> stack, boolean fatal) {
    Object key =
        fatal
            ? message
            : match
                .program()
                .blame(stack)
                .<Object>map(entry -> new Site(rule, entry))
                .orElse(message);
    match
        .notes()
        .remark(
            key,
            new Observations.Remark(
                rule,
                message,
                stack,
                engine.scheduler().nowMicros(),
                index,
                engine.scheduler().origin(),
                fatal,
                match.isAltered()));
  }

  Program program() {
    return match.program();
  }

  /** The main function of the map's script, once that has begun to load. */
  @Nullable Closure script() {
    return script;
  }

  void beginTurn(int turn) {

    engine.callbacks().beginTurn();
    if (turn > 0) {
      engine.scheduler().advanceTo(turn * Match.TURN_MICROS);
    } else if (configure()) {
      LuaValue main = global("main");
      hasMain = !main.isnil();
      start(main);
      mainFailure = startFailure;
      goOnInJass();
    }
  }

  /** Does what the game does for the lobby, and says whether the map can go on to {@code main}. */
  boolean configure() {
    LuaState lua = engine.lua();
    Chunk prelude = match.setup().prelude();
    if (!start(blizzardStart) || (prelude != null && !start(lua.instantiate(prelude.main())))) {
      return false;
    }
    sweeper.beginLoading(match.program());
    script = (Closure) lua.instantiate(match.program().script().main());
    boolean loaded = start(script);
    sweeper.endLoading();
    return loaded && (start(global("config")) || goOnInJass());
  }

  void receive(Input input) {
    leaveIfSeatedAt(input.leaver());
    if (playing) {
      input.deliver(world);
    }
  }

  void leaveIfSeatedAt(int player) {
    if (player == player()) {
      playing = false;
      match.countHeads();
    }
  }

  /** The lookup runs as a callback, since a map's metatable on its globals may raise. */
  private LuaValue global(String key) {
    LuaState lua = engine.lua();
    LuaValue lookup =
        new VarArgFunction() {
          @Override
          public Varargs invoke(Varargs none) {
            return lua.index(lua.env(), Text.of(key));
          }
        };
    Outcome outcome =
        engine.callbacks().resumeQuietly(lua.spawn(lookup, LuaValue.NONE), Context.NONE);
    return outcome instanceof Outcome.Finished finished ? finished.values().arg1() : LuaValue.NIL;
  }

  /** In JASS an error in {@code config} or {@code main} only stops its thread. */
  private boolean goOnInJass() {
    if (match.program().map().isJass()) {
      startFailure = null;
    }
    return startFailure == null;
  }

  private boolean start(LuaValue function) {
    return function.isnil() || resumeStart(engine.lua().spawn(function, LuaValue.NONE));
  }

  private boolean resumeStart(Task task) {
    Outcome outcome = engine.callbacks().resumeQuietly(task, Context.NONE);
    engine.callbacks().wakeAfter(outcome, task, () -> resumeStart(task));
    if (outcome instanceof Outcome.Failed failure) {
      startFailure = failure;
      failed(failure);
      return false;
    }
    return true;
  }
}
