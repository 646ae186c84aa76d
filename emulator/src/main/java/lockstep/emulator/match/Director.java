package lockstep.emulator.match;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import lockstep.emulator.engine.Context;
import lockstep.emulator.engine.Engine;
import lockstep.emulator.engine.Scheduler;
import lockstep.emulator.input.Input;
import lockstep.emulator.input.InputKind;
import lockstep.emulator.input.InputKinds;
import lockstep.emulator.input.LuaInputs;
import lockstep.emulator.report.Rule;
import lockstep.lua.code.Chunk;
import lockstep.lua.value.Holder;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Numbers;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.Outcome;
import lockstep.lua.vm.ScriptError;
import lockstep.lua.vm.StackEntry;
import lockstep.lua.vm.Task;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * Runs the user's scripts, a scenario or the REPL's lines, on one client.
 *
 * <p>A script sees the map's globals and the table {@code lobby}. It runs on every client alike, so
 * the first client's call of {@code lobby.chat} and its like asks for the input, and all wait for
 * it.
 */
public final class Director implements Holder {
  private final Match match;
  private final Client client;
  private final Set<Task> running = new LinkedHashSet<>();
  private @Nullable Table environment;
  private @Nullable Outcome lastOutcome;

  /** The reason for which a script is suspended. */
  private record Wait(long micros) {}

  Director(Match match, Client client) {
    this.match = match;
    this.client = client;
  }

  public boolean isBusy() {
    return !running.isEmpty();
  }

  /** How the script that ended last did so. */
  public @Nullable Outcome lastOutcome() {
    return lastOutcome;
  }

  /**
   * The scripts' {@code _ENV}: it holds {@code lobby}, and passes every other name on to the map's
   * globals.
   */
  public Table environment() {
    if (environment == null) {
      Table metatable = new Table();
      metatable.rawset(Text.of("__index"), client.engine().lua().env());
      metatable.rawset(Text.of("__newindex"), client.engine().lua().env());
      environment = new Table().setmetatable(metatable);
      environment.rawset(Text.of("lobby"), lobby());
    }
    return environment;
  }

  void start(Chunk script) {
    LuaState lua = client.engine().lua();
    Task task = lua.spawn(lua.instantiate(script.main(), environment()), LuaValue.NONE);
    running.add(task);
    resume(task);
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    running.forEach(task -> task.listValues(sink));
    if (environment != null) {
      sink.accept(environment);
    }
  }

  private void resume(Task task) {
    Engine engine = client.engine();
    Outcome outcome = engine.callbacks().resumeQuietly(task, Context.NONE);
    if (outcome instanceof Outcome.Suspended suspended
        && suspended.resumable()
        && suspended.reason() instanceof Wait wait) {
      engine.scheduler().after(wait.micros(), () -> resume(task));
    } else if (!engine.callbacks().wakeAfter(outcome, task, () -> resume(task))) {
      running.remove(task);
      lastOutcome = outcome;
      if (outcome instanceof Outcome.Failed failure) {
        client.remark(Rule.SCRIPT_ERROR, failure.message(), failure.stack(), true);
      }
    }
  }

  private Table lobby() {
    Table lobby = new Table();
    lobby.rawset(
        Text.of("wait"),
        Builtins.function(
            arguments -> {
              LuaValue seconds = Numbers.toNumber(arguments.arg1());
              if (seconds == null) {
                throw ScriptError.badArgument(1, "wait", "number of seconds expected");
              }
              return pause(Scheduler.micros(seconds.tofloat()));
            }));
    lobby.rawset(
        Text.of("time"),
        Builtins.function(
            none -> LuaFloat.of(Scheduler.seconds(client.engine().scheduler().nowMicros()))));
    for (InputKind kind : InputKinds.all()) {
      lobby.rawset(
          Text.of(kind.name()),
          Builtins.function(arguments -> send(LuaInputs.read(kind, arguments))));
    }
    return lobby;
  }

  private Varargs send(Input input) {
    if (client == match.leader()) {
      List<StackEntry> stack = client.engine().lua().stack();
      match
          .feed()
          .offer(
              input,
              why ->
                  client.remark(
                      Rule.SCRIPT_ERROR,
                      "the game could not raise " + input.describe() + ": " + why,
                      stack,
                      true));
    }
    // The input arrives at the end of this turn or the next; the script goes on in the turn after
    // that.
    return pause((match.turn() + 2) * Match.TURN_MICROS - client.engine().scheduler().nowMicros());
  }

  private Varargs pause(long micros) {
    LuaState lua = client.engine().lua();
    if (!running.contains(lua.currentTask())) {
      throw new ScriptError(
          "the lobby can be driven only by a scenario or a REPL line itself, not from a callback");
    }
    return lua.suspend(new Wait(micros));
  }
}
