package lockstep.emulator.natives.model.game;

import lockstep.emulator.engine.Event;
import lockstep.emulator.engine.Response;
import lockstep.emulator.natives.Models;

/** What a callback asks about its event. */
public final class ResponseNatives {
  private ResponseNatives() {}

  public static void define(Models models) {
    for (Response response : Response.values()) {
      for (String name : response.natives()) {
        models.answer(name, call -> call.context().answer(response));
      }
    }
    models.answer(
        "GetTriggerEventId",
        call -> {
          Event event = call.context().event();
          return event == null ? 0 : event.type().value();
        });
  }
}
