package lockstep.emulator.engine;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import lockstep.emulator.report.Limit;
import lockstep.lua.host.Outcome;
import lockstep.lua.host.StackEntry;
import lockstep.lua.value.Holder;
import lockstep.lua.vm.Closure;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.Task;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Runs the map's functions as the game does: each on its own thread, with its errors swallowed. */
public final class Callbacks implements Holder {
  private static final int MAX_NESTING = 98;
  private static final long WAIT_GRID_MICROS = 100_000;

  private final LuaState lua;
  private final Link link;
  private final Scheduler scheduler;
  private final long maxEventsPerTurn;
  private final Set<Holder> sleeping = new LinkedHashSet<>();
  private Context context = Context.NONE;
  private int nesting;
  private long eventsThisTurn;

  /**
   * The tag of a task that wants to hear, while its stack is still whole, that it goes to sleep.
   */
  public interface Sleeper {
    void fallsAsleep();
  }

  /** The reason for which a sleeping task is suspended. */
  private record Sleep(long micros) {}

  Callbacks(LuaState lua, Link link, Scheduler scheduler, long maxEventsPerTurn) {
    this.lua = lua;
    this.link = link;
    this.scheduler = scheduler;
    this.maxEventsPerTurn = maxEventsPerTurn;
  }

  /** What the running callback can ask. */
  public Context context() {
    return context;
  }

  public void beginTurn() {
    eventsThisTurn = 0;
  }

  /** Notes for the report's coverage that the map gave {@code function} to the game. */
  public void register(LuaValue function, String role) {
    if (function instanceof Closure closure) {
      link.registered(closure, role);
    }
  }

  /**
   * Counts a firing of this function, or with nil a message being sent, against the turn's limit.
   */
  public void countEvent(LuaValue function) {
    if (++eventsThisTurn > maxEventsPerTurn) {
      throw new LimitReached(
          Limit.EVENTS,
          function instanceof Closure closure
              ? List.of(new StackEntry(closure.code(), 0))
              : lua.stack());
    }
  }

  /** Runs a function that may not sleep, and gives its result: nil if it failed or tried to. */
  public LuaValue call(LuaValue function, Context asked) {
    return call(function, LuaValue.NONE, asked);
  }

  public LuaValue call(LuaValue function, Varargs arguments, Context asked) {
    if (function.isnil() || nesting >= MAX_NESTING) {
      return LuaValue.NIL;
    }
    return resume(lua.spawn(function, arguments), asked) instanceof Outcome.Finished finished
        ? finished.values().arg1()
        : LuaValue.NIL;
  }

  /** Runs functions in order. If one sleeps, the later ones wait for it and the caller goes on. */
  public void act(List<LuaValue> functions, Context asked) {
    if (nesting < MAX_NESTING) {
      new Sequence(functions, asked).proceed(0);
    }
  }

  /** What a native returns to put its caller to sleep. */
  public Varargs sleep(float seconds) {
    Task task = lua.currentTask();
    if (task != null && task.tag() instanceof Sleeper sleeper) {
      sleeper.fallsAsleep();
    }
    return lua.suspend(new Sleep(Scheduler.micros(seconds)));
  }

  /** Runs a task until it ends or is suspended. A failure is the caller's to report. */
  public Outcome resumeQuietly(Task task, Context asked) {
    return resumeQuietly(task, LuaValue.NONE, asked);
  }

  /** The function that suspended the task returns {@code values}. */
  public Outcome resumeQuietly(Task task, Varargs values, Context asked) {
    Context outer = context;
    context = asked;
    nesting++;
    try {
      Outcome outcome = task.resume(values);
      if (outcome instanceof Outcome.Failed failure && failure.overflow()) {
        throw new LimitReached(Limit.CALL_DEPTH, failure.stack());
      }
      return outcome;
    } finally {
      nesting--;
      context = outer;
    }
  }

  /**
   * If the outcome is a sleep that can end, runs {@code wake} then, and keeps {@code held} alive
   * until that.
   */
  public boolean wakeAfter(Outcome outcome, Holder held, Runnable wake) {
    if (!(outcome instanceof Outcome.Suspended suspended
        && suspended.resumable()
        && suspended.reason() instanceof Sleep sleep)) {
      return false;
    }
    long now = scheduler.nowMicros();
    long wakeMicros = ((now + sleep.micros()) / WAIT_GRID_MICROS + 1) * WAIT_GRID_MICROS;
    sleeping.add(held);
    scheduler.after(
        wakeMicros - now,
        () -> {
          sleeping.remove(held);
          wake.run();
        });
    return true;
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    sleeping.forEach(holder -> holder.listValues(sink));
  }

  private Outcome resume(Task task, Context asked) {
    Outcome outcome = resumeQuietly(task, asked);
    if (outcome instanceof Outcome.Failed failure) {
      link.failed(failure);
    }
    return outcome;
  }

  /** A trigger's actions, on their way. */
  private final class Sequence implements Holder {
    private final List<LuaValue> functions;
    private final Context asked;
    private @Nullable Task asleep;

    Sequence(List<LuaValue> functions, Context asked) {
      this.functions = functions;
      this.asked = asked;
    }

    void proceed(int from) {
      for (int index = from; index < functions.size(); index++) {
        LuaValue function = functions.get(index);
        if (!function.isnil()
            && step(lua.spawn(function, LuaValue.NONE), index) instanceof Outcome.Suspended) {
          return;
        }
      }
    }

    private Outcome step(Task task, int index) {
      countEvent(functions.get(index));
      Outcome outcome = resume(task, asked);
      if (outcome instanceof Outcome.Suspended) {
        asleep = task;
        wakeAfter(
            outcome,
            this,
            () -> {
              // After a wait, an error drops the later actions too.
              if (step(task, index) instanceof Outcome.Finished) {
                proceed(index + 1);
              }
            });
      }
      return outcome;
    }

    @Override
    public void listValues(Consumer<LuaValue> sink) {
      functions.forEach(sink);
      if (asleep != null) {
        asleep.listValues(sink);
      }
    }
  }
}
