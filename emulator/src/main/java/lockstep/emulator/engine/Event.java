package lockstep.emulator.engine;

import java.util.EnumMap;
import java.util.Map;
import lockstep.emulator.state.Constant;
import org.jspecify.annotations.Nullable;

/** Something that happened, with the answers that callbacks can ask for. */
public final class Event {
  private final Constant type;
  private final Map<Response, Object> answers = new EnumMap<>(Response.class);

  public Event(Constant type) {
    this.type = type;
  }

  public Constant type() {
    return type;
  }

  /** Sets an answer: an object, a Lua value, or a Java number, boolean or string. */
  public Event with(Response response, @Nullable Object answer) {
    answers.put(response, answer);
    return this;
  }

  public @Nullable Object answer(Response response) {
    return answers.get(response);
  }

  /** A copy under another id, as a unit's own event is of its player's. */
  public Event as(Constant otherType) {
    Event copy = new Event(otherType);
    copy.answers.putAll(answers);
    return copy;
  }
}
