package lockstep.lua.realtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import lockstep.lua.function.Continuation;
import lockstep.lua.function.ResumableFunction;
import lockstep.lua.function.Step;
import lockstep.lua.value.Holder;
import lockstep.lua.value.HostValue;
import lockstep.lua.vm.LuaState;
import lockstep.lua.vm.ScriptError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * What the collections of one Lua state share: the events that are due, and every Lua value that
 * their listeners hold. Events are queued while a collection changes and raised once it is whole
 * again. Those of this client alone have their own queue, so that they never move a confirmed one.
 */
final class EventQueue extends HostValue {
  private record Event(LuaValue handler, Supplier<Varargs> args) {}

  private final LuaState state;
  private final RealtimeHost host;
  private final List<LuaValue> kept = new ArrayList<>();
  private final List<View<?>> views = new ArrayList<>();
  private final Queue<LuaValue> awaitedCallbacks = new ArrayDeque<>();
  private final Queue<Event> confirmedEvents = new ArrayDeque<>();
  private final Queue<Event> localEvents = new ArrayDeque<>();

  EventQueue(LuaState state, RealtimeHost host) {
    this.state = state;
    this.host = host;
  }

  RealtimeHost host() {
    return host;
  }

  /** Holds the value for the rest of the game. */
  <T extends LuaValue> T keep(T value) {
    kept.add(value);
    return value;
  }

  /** Has the view's models count against the state's memory limit. */
  void weigh(View<?> view) {
    views.add(view);
  }

  /** The arguments are made only when the handler's turn comes. */
  void queue(boolean confirmed, LuaValue handler, Supplier<Varargs> args) {
    (confirmed ? confirmedEvents : localEvents).add(new Event(handler, args));
  }

  /** Sends a transaction, and holds its callback, which may be nil, until the answer comes. */
  void transact(LuaValue callback, Consumer<Consumer<Boolean>> write) {
    if (!callback.isnil() && !callback.isfunction()) {
      throw new ScriptError("a callback is a function");
    }
    write.accept(
        accepted -> {
          awaitedCallbacks.remove();
          if (!callback.isnil()) {
            queue(false, callback, () -> valueOf(accepted));
          }
        });
    awaitedCallbacks.add(callback);
  }

  Model freeze(LuaValue value) {
    Model model = Model.of(value);
    count(model.encoded().length());
    return model;
  }

  LuaValue thaw(Model model) {
    count(model.encoded().length());
    return model.toLua();
  }

  /** Counts the handling of so many bytes against the state's limits. */
  void count(int bytes) {
    state.charge(1 + bytes / 4);
    state.allocate(bytes);
  }

  /** A Lua function that raises no event. */
  LuaValue reader(Function<Varargs, Varargs> body) {
    return resumable(args -> new Step.Done(body.apply(args)));
  }

  /** A Lua function that changes collections, and then raises the events that are due. */
  LuaValue writer(Function<Varargs, Varargs> body) {
    return resumable(
        args -> {
          Varargs results = body.apply(args);
          Queue<Event> confirmed = new ArrayDeque<>(confirmedEvents);
          confirmedEvents.clear();
          return new Raising(confirmed, results).resume(NONE);
        });
  }

  LuaValue resumable(Function<Varargs, Step> body) {
    return new Member(body);
  }

  @Override
  public String kind() {
    return "realtime";
  }

  @Override
  public void listValues(Consumer<LuaValue> sink) {
    kept.forEach(sink);
    views.forEach(view -> view.models().forEach(model -> sink.accept(model.encoded())));
    awaitedCallbacks.forEach(sink);
    localEvents.forEach(event -> sink.accept(event.handler()));
  }

  private final class Member extends ResumableFunction implements Holder {
    private final Function<Varargs, Step> body;

    Member(Function<Varargs, Step> body) {
      this.body = body;
    }

    @Override
    public Step start(Varargs args) {
      try {
        return body.apply(args);
      } catch (IllegalArgumentException refusal) {
        throw new ScriptError(String.valueOf(refusal.getMessage()));
      }
    }

    @Override
    public void listValues(Consumer<LuaValue> sink) {
      sink.accept(EventQueue.this);
    }
  }

  /** Calls one delivery's confirmed handlers, then whatever is due on this client alone. */
  private final class Raising implements Continuation {
    private final Queue<Event> confirmed;
    private final Varargs results;

    Raising(Queue<Event> confirmed, Varargs results) {
      this.confirmed = confirmed;
      this.results = results;
    }

    @Override
    public Step resume(Varargs ignored) {
      Event event = confirmed.poll();
      while (event == null && !localEvents.isEmpty()) {
        Event local = localEvents.remove();
        event = host.raisesUnconfirmed(local.handler()) ? local : null;
      }
      return event == null
          ? new Step.Done(results)
          : new Step.Call(event.handler(), event.args().get(), this);
    }

    @Override
    public void listValues(Consumer<LuaValue> sink) {
      sink.accept(EventQueue.this);
    }
  }
}
