package lockstep.emulator.search.fuzz;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import lockstep.emulator.core.api.GameApi;
import lockstep.emulator.core.state.Constant;
import lockstep.emulator.game.engine.Registration;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputKinds;
import lockstep.emulator.game.world.player.Alliances;
import lockstep.emulator.game.world.player.Player;
import lockstep.emulator.game.world.ui.Controls;
import lockstep.emulator.game.world.ui.Dialog;
import lockstep.emulator.game.world.ui.Frame;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** Inputs for the events that a player raises directly. */
final class PlayerMoves {
  private static final Map<Integer, BiFunction<PlayerMoves, Registration, @Nullable Input>>
      BY_EVENT = new HashMap<>();
  static final Constant ITEM_CHANGED = Constant.named("FRAMEEVENT_POPUPMENU_ITEM_CHANGED");
  private static final int MAX_GATHERED = 500_000;
  private static final Constant CLICK = Constant.named("FRAMEEVENT_CONTROL_CLICK");
  private static final List<String> BUTTONS = List.of("LEFT", "LEFT", "RIGHT", "RIGHT", "MIDDLE");

  static {
    on(Controls.CHAT, PlayerMoves::chat);
    on(Controls.KEY, PlayerMoves::key);
    on(Frame.EVENT, PlayerMoves::frame);

    on(
        "EVENT_PLAYER_LEAVE",
        (moves, registration) -> moves.mayLeave() ? moves.by(registration, "leave") : null);
    on(Alliances.CHANGED, PlayerMoves::ally);
    on("EVENT_GAME_BUILD_SUBMENU", (moves, registration) -> moves.menu("build"));
    on("EVENT_GAME_SHOW_SKILL", (moves, registration) -> moves.menu("skills"));
    on("EVENT_GAME_SAVE", (moves, registration) -> InputKinds.make("save", moves.picker.player()));
    on(
        "EVENT_GAME_LOADED",
        (moves, registration) -> InputKinds.make("save", moves.picker.player(), true));
    on("EVENT_PLAYER_END_CINEMATIC", (moves, registration) -> moves.by(registration, "escape"));
    on(
        "EVENT_PLAYER_STATE_LIMIT",
        (moves, registration) ->
            moves.by(
                registration, "gather", moves.amount(registration), moves.amount(registration)));
    on("EVENT_PLAYER_MOUSE_MOVE", (moves, registration) -> moves.mouse(registration, null));
    for (boolean down : List.of(true, false)) {
      String way = down ? "_DOWN" : "_UP";
      on("EVENT_PLAYER_MOUSE" + way, (moves, registration) -> moves.mouse(registration, down));
      for (String direction : List.of("left", "right", "up", "down")) {
        on(
            "EVENT_PLAYER_ARROW_" + direction.toUpperCase(Locale.ROOT) + way,
            (moves, registration) -> moves.by(registration, "arrow", direction, down));
      }
      on(
          down ? "EVENT_GAME_TRACKABLE_HIT" : "EVENT_GAME_TRACKABLE_TRACK",
          (moves, registration) ->
              InputKinds.make("trackable", moves.picker.player(), registration.subject(), down));
    }
    BY_EVENT.put(
        Controls.COMMAND_ID,
        (moves, registration) ->
            InputKinds.make(
                "command",
                moves.picker.player(),
                registration.details().get(0).toint(),
                Text.decode(registration.details().get(1))));
  }

  private final ArgumentPicker picker;
  private final Dice dice;

  PlayerMoves(ArgumentPicker picker) {
    this.picker = picker;
    this.dice = picker.dice();
  }

  static boolean canRaise(Constant event) {
    return BY_EVENT.containsKey(event.value())
        || event.equals(Dialog.CLICK)
        || event.equals(Dialog.BUTTON_CLICK);
  }

  @Nullable Input raising(Registration registration) {
    return Objects.requireNonNull(BY_EVENT.get(registration.event().value()))
        .apply(this, registration);
  }

  /** Changes an edit box or a slider that the script reads without listening to it. */
  @Nullable Input editing() {
    int player = picker.player();
    Frame frame =
        dice.find(
            Objects.requireNonNull(picker.lobby().worldOf(player)).frames().unwatchedInputs(),
            16,
            Frame::isUsable);
    return frame == null
        ? null
        : frame(
            player,
            frame,
            Constant.named(
                frame.frameType().contains("EDITBOX")
                    ? "FRAMEEVENT_EDITBOX_TEXT_CHANGED"
                    : "FRAMEEVENT_SLIDER_VALUE_CHANGED"));
  }

  private static void on(
      String event, BiFunction<PlayerMoves, Registration, @Nullable Input> move) {
    on(Constant.named(event), move);
  }

  private static void on(
      Constant event, BiFunction<PlayerMoves, Registration, @Nullable Input> move) {
    BY_EVENT.put(event.value(), move);
  }

  /** An input of the registration's player, if a user plays in that slot. */
  private @Nullable Input by(Registration registration, String kind, Object... rest) {
    if (!(registration.subject() instanceof Player player && picker.isUser(player))) {
      return null;
    }
    Object[] arguments = new Object[1 + rest.length];
    arguments[0] = player.slot();
    System.arraycopy(rest, 0, arguments, 1, rest.length);
    return InputKinds.make(kind, arguments);
  }

  /** Two clients must stay, or there is nothing to compare. */
  private boolean mayLeave() {
    return picker.isLate()
        && picker.world().seating().seats().stream()
                .filter(seat -> picker.lobby().worldOf(seat.player()) != null)
                .count()
            > 2;
  }

  private @Nullable Input ally(Registration registration) {
    Player other = picker.world().players().all().get(picker.player());
    Constant setting =
        registration.details().stream()
            .filter(Constant.class::isInstance)
            .map(Constant.class::cast)
            .filter(given -> GameApi.findConstant(given.name()).isPresent())
            .findFirst()
            .orElse(Alliances.PASSIVE);
    return registration.subject() instanceof Player player
        ? by(
            registration, "ally", other.slot(), setting, !player.alliances().grants(other, setting))
        : null;
  }

  private @Nullable Input menu(String name) {
    return Moves.on(picker.unit(picker::isUsers), unit -> InputKinds.make("menu", unit, name));
  }

  /** Mostly the limit that the trigger waits for. */
  private int amount(Registration registration) {
    LuaValue limit = registration.details().get(registration.details().size() - 1);
    return dice.oneIn(4)
        ? dice.any(List.of(0, 10, 100, 1000, 10_000))
        : Math.max(0, Math.min(MAX_GATHERED, limit.toint())) + 1;
  }

  private @Nullable Input chat(Registration registration) {
    String part = partOfChat(registration);
    if (part == null) {
      return by(registration, "chat", Text.decode(registration.details().get(0)));
    }
    String known = picker.command("chat");
    return by(registration, "chat", known.contains(part) ? known : picker.withArguments(part));
  }

  private @Nullable Input key(Registration registration) {
    List<LuaValue> details = registration.details();
    if (details.isEmpty()) {
      return by(
          registration,
          "key",
          Constant.named("OSKEY_" + (char) ('A' + dice.below(26))),
          0,
          dice.oneIn(2));
    }
    boolean isKey =
        details.get(0) instanceof Constant key && GameApi.findConstant(key.name()).isPresent();
    return isKey
        ? by(
            registration, "key", details.get(0), details.get(1).toint(), details.get(2).toboolean())
        : null;
  }

  private @Nullable Input mouse(Registration registration, @Nullable Boolean down) {
    float[] point = picker.point();
    return down == null
        ? by(registration, "hover", point[0], point[1])
        : by(
            registration,
            "mouse",
            point[0],
            point[1],
            Constant.named("MOUSE_BUTTON_TYPE_" + dice.any(BUTTONS)),
            down);
  }

  private @Nullable Input frame(Registration registration) {
    if (!(registration.subject() instanceof Frame frame
        && registration.details().get(0) instanceof Constant event
        && GameApi.findConstant(event.name()).isPresent())) {
      return null;
    }
    Integer player = picker.userOf(frame);
    return player == null ? null : frame(player, frame, event);
  }

  private Input frame(int player, Frame frame, Constant event) {
    if (event.equals(CLICK)) {
      return InputKinds.make("click", player, frame);
    }
    float value =
        switch (event.name()) {
          case "FRAMEEVENT_SLIDER_VALUE_CHANGED" ->
              Math.max(
                  frame.minValue(),
                  Math.min(frame.maxValue(), dice.between(frame.minValue(), frame.maxValue())));
          case "FRAMEEVENT_MOUSE_WHEEL" -> dice.oneIn(2) ? 120 : -120;
          case "FRAMEEVENT_POPUPMENU_ITEM_CHANGED" ->
              dice.below(frame.menuItems() > 0 ? frame.menuItems() : 4);
          default -> 0;
        };
    return InputKinds.make(
        "frame",
        player,
        frame,
        event,
        event.name().contains("EDITBOX") ? picker.command("frame") : "",
        Float.isFinite(value) ? value : 0f);
  }

  @Nullable Input answering(Dialog.Button button) {
    Integer player = !button.quits() || mayLeave() ? picker.userOf(button) : null;
    return player == null ? null : InputKinds.make("button", player, button);
  }

  @Nullable Input choosing(Frame menu, int item) {
    Integer player = picker.userOf(menu);
    return player == null
        ? null
        : InputKinds.make("frame", player, menu, ITEM_CHANGED, "", (float) item);
  }

  /** Lets go of the key that the last input pressed, as many maps wait for that. */
  static List<Wish> releasing() {
    return List.of(
        new Wish.Wait(2),
        Wish.of(
            now ->
                now.last() != null
                        && now.hasGiven("key")
                        && Boolean.TRUE.equals(now.last().get("down"))
                    ? now.last().with("down", false)
                    : null));
  }

  @Nullable Input leaving() {
    return mayLeave() ? InputKinds.leave(picker.player()) : null;
  }

  /** What a message must hold, for a chat trigger that asks for no more; otherwise null. */
  static @Nullable String partOfChat(Registration registration) {
    List<LuaValue> details = registration.details();
    if (!registration.event().equals(Controls.CHAT)) {
      return null;
    }
    String pattern = details.isEmpty() ? "" : Text.decode(details.get(0));
    return pattern.isEmpty() || !details.get(1).toboolean() ? pattern : null;
  }
}
