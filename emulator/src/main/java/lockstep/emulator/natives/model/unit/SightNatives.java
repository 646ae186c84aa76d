package lockstep.emulator.natives.model.unit;

import lockstep.emulator.natives.Call;
import lockstep.emulator.natives.Models;
import lockstep.emulator.natives.model.common.FieldAccessors;
import lockstep.emulator.state.Constant;
import lockstep.emulator.state.Entity;
import lockstep.emulator.state.Field;
import lockstep.emulator.world.player.Player;
import lockstep.emulator.world.space.Location;
import lockstep.emulator.world.unit.Unit;

/**
 * The fog, and what a player sees through it. All units see equally far and nothing blocks their
 * view. What is out of sight is fogged, never masked.
 */
public final class SightNatives {
  private static final float SIGHT_RADIUS = 1800;
  private static final Constant SHARED_VISION = Constant.named("ALLIANCE_SHARED_VISION");
  private static final Field FOG = FieldAccessors.flag("fog of war", true);
  private static final Field STARTED = FieldAccessors.flag("being started", false);

  /**
   * The areas of modifiers are not kept, so the first that starts is taken to reveal everything.
   */
  private static final Field REVEALED = FieldAccessors.flag("use of fog modifiers", false);

  private SightNatives() {}

  public static void define(Models models) {
    FieldAccessors.ofGame(models, "IsFogEnabled", "FogEnable", FOG);
    FieldAccessors.ofGame(
        models, "IsFogMaskEnabled", "FogMaskEnable", FieldAccessors.flag("black mask", true));
    models.act(
        Entity.class,
        "FogModifierStart",
        (modifier, call) -> {
          modifier.set(STARTED, true);
          call.entities().game().set(REVEALED, true);
        });
    models.act(Entity.class, "FogModifierStop", (modifier, call) -> modifier.set(STARTED, false));
    defineQuestions(models, "Visible", true);
    defineQuestions(models, "Fogged", false);
  }

  private static void defineQuestions(Models models, String state, boolean seen) {
    models.answer(
        "Is" + state + "ToPlayer",
        call -> {
          Player player = call.entity(2, Player.class);
          return player != null && sees(player, call.real(0), call.real(1), call) == seen;
        });
    models.answer(
        Location.class,
        Player.class,
        "IsLocation" + state + "ToPlayer",
        (location, player, call) -> sees(player, location.x(), location.y(), call) == seen);
    models.answer(
        Unit.class,
        Player.class,
        "IsUnit" + state,
        (unit, player, call) -> !unit.isHidden() && sees(player, unit.x(), unit.y(), call) == seen);
  }

  public static boolean sees(Player player, float x, float y, Call call) {
    Entity game = call.entities().game();
    return !game.is(FOG)
        || game.is(REVEALED)
        || player.isObserver()
        || call.world().units().within(SIGHT_RADIUS, x, y).stream()
            .anyMatch(
                unit -> unit.isAlive() && unit.owner().alliances().grants(player, SHARED_VISION));
  }
}
