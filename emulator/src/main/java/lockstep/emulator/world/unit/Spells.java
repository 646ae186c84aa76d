package lockstep.emulator.world.unit;

import java.util.List;
import lockstep.emulator.engine.Event;
import lockstep.emulator.engine.Response;

/** The casting of abilities. A spell does nothing but raise its events and start a cooldown. */
public final class Spells {
  private static final List<UnitEvent> STAGES =
      List.of(
          UnitEvent.SPELL_CHANNEL,
          UnitEvent.SPELL_CAST,
          UnitEvent.SPELL_EFFECT,
          UnitEvent.SPELL_FINISH);

  private static final float COOLDOWN_SECONDS = 5;

  private Spells() {}

  /**
   * Gives the caster the ability and casts it. Death or a new order skips to the end of the cast.
   */
  public static void cast(Unit caster, int abilityId, Target target) {
    if (!caster.isAlive() || abilityId == 0) {
      return;
    }
    caster.abilities().add(abilityId);
    int orders = caster.orders().issued();
    for (UnitEvent stage : STAGES) {
      if (caster.isAlive() && caster.orders().issued() == orders) {
        if (stage == UnitEvent.SPELL_EFFECT && caster.abilities().cooldown(abilityId) == 0) {
          caster.abilities().setCooldown(abilityId, COOLDOWN_SECONDS);
        }
        // The game has forgotten the target by the time that the spell finishes.
        raise(stage, caster, abilityId, stage == UnitEvent.SPELL_FINISH ? Target.NONE : target);
      }
    }
    raise(UnitEvent.SPELL_ENDCAST, caster, abilityId, Target.NONE);
  }

  private static void raise(UnitEvent stage, Unit caster, int abilityId, Target target) {
    Event event =
        stage
            .about(caster)
            .with(Response.SPELL_ID, abilityId)
            .with(Response.SPELL, caster.abilities().get(abilityId));
    if (target.isPoint() || target.widget() != null) {
      event
          .with(Response.SPELL_TARGET, target.widget())
          .with(Response.SPELL_X, target.x())
          .with(Response.SPELL_Y, target.y());
    }
    stage.raise(event, caster);
  }
}
