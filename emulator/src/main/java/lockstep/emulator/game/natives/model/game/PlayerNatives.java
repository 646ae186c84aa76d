package lockstep.emulator.game.natives.model.game;

import java.util.List;
import java.util.function.Consumer;
import lockstep.emulator.core.state.Constant;
import lockstep.emulator.core.state.Field;
import lockstep.emulator.core.state.Fingerprint;
import lockstep.emulator.game.engine.Registration;
import lockstep.emulator.game.engine.Trigger;
import lockstep.emulator.game.natives.Call;
import lockstep.emulator.game.natives.Models;
import lockstep.emulator.game.natives.model.common.FieldAccessors;
import lockstep.emulator.game.natives.model.common.LocalAnswers;
import lockstep.emulator.game.natives.model.unit.UnitCountNatives;
import lockstep.emulator.game.world.local.Language;
import lockstep.emulator.game.world.player.Alliances;
import lockstep.emulator.game.world.player.Player;
import lockstep.emulator.game.world.player.Players;
import lockstep.emulator.game.world.player.Techs;
import lockstep.emulator.game.world.unit.TechTree;
import lockstep.emulator.report.Rule;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** Players: their slots, states, alliances and research, and the events of these. */
public final class PlayerNatives {
  private static final Field NAME = Field.unshared("name", LuaValue.NIL);
  private static final Field COLOUR = Field.unshared("colour", LuaValue.NIL);
  private static final Field START_LOCATION = Field.shared("start location", LuaValue.valueOf(-1));
  private static final Field RACE_PREFERENCE =
      Field.shared("race", Constant.named("RACE_PREF_RANDOM"));
  private static final Field RACE_CHOICE = FieldAccessors.flag("choice of race", true);
  private static final List<String> RACES = List.of("HUMAN", "ORC", "UNDEAD", "NIGHTELF");

  private PlayerNatives() {}

  public static void define(Models models) {
    defineSlots(models);
    defineSetUp(models);
    defineStates(models);
    defineAlliances(models);
    defineTechs(models);
  }

  private static void defineSlots(Models models) {
    models.answer("Player", call -> call.world().players().get(call.integer(0)));
    models.answer(
        "GetLocalPlayer",
        call ->
            call.world()
                .players()
                .get(
                    call.engine().variations().vary(Rule.LOCAL_PLAYER, "GetLocalPlayer").player()));
    models.answer(Player.class, "GetPlayerId", (player, call) -> player.slot());
    models.answer("GetBJMaxPlayers", call -> Players.PLAYABLE);
    models.answer("GetBJMaxPlayerSlots", call -> Players.SLOTS);
    models.answer("GetPlayerNeutralAggressive", call -> Players.NEUTRAL_AGGRESSIVE);
    models.answer("GetBJPlayerNeutralVictim", call -> Players.NEUTRAL_VICTIM);
    models.answer("GetBJPlayerNeutralExtra", call -> Players.NEUTRAL_EXTRA);
    models.answer("GetPlayerNeutralPassive", call -> Players.NEUTRAL_PASSIVE);
    models.answer(Player.class, "GetPlayerSlotState", (player, call) -> player.slotState());
    models.answer(Player.class, "IsPlayerObserver", (player, call) -> player.isObserver());
    models.answer(Player.class, "GetPlayerController", (player, call) -> player.controller());
    models.act(
        Player.class,
        "SetPlayerController",
        (player, call) -> withConstant(call, 1, player::setController));
    models.act(
        Player.class, "RemovePlayer", (player, call) -> withConstant(call, 1, player::remove));
    models.answer(
        Trigger.class,
        Player.class,
        "TriggerRegisterPlayerEvent",
        (trigger, player, call) -> {
          Constant event = call.constant(2);
          return event == null
              ? null
              : call.engine()
                  .triggers()
                  .register(new Registration(trigger, event, player, null, List.of()));
        });
  }

  private static void defineSetUp(Models models) {
    models.property("GetPlayerTeam", "SetPlayerTeam", Field.shared("team", LuaValue.valueOf(-1)));
    models.property("GetPlayerStartLocation", "SetPlayerStartLocation", START_LOCATION);
    FieldAccessors.setter(models, "ForcePlayerStartLocation", START_LOCATION, 1);
    models.property("GetPlayerSelectable", "SetPlayerRaceSelectable", RACE_CHOICE);
    FieldAccessors.setter(models, "SetPlayerRacePreference", RACE_PREFERENCE, 1);
    models.answer(
        Player.class,
        "IsPlayerRacePrefSet",
        (player, call) -> player.get(RACE_PREFERENCE).equals(call.value(1)));
    models.answer(Player.class, "GetPlayerRace", PlayerNatives::race);
    FieldAccessors.setter(models, "SetPlayerColor", COLOUR, 1);
    models.answer(
        Player.class,
        "GetPlayerColor",
        (player, call) -> player.get(COLOUR).isnil() ? (Object) player.slot() : player.get(COLOUR));
    models.act(
        Player.class,
        "SetPlayerName",
        (player, call) -> player.set(NAME, LocalAnswers.resolved(call, 1)));
    models.answer(Player.class, "GetPlayerName", PlayerNatives::localName);
  }

  private static void defineStates(Models models) {
    models.answer(
        Player.class,
        "GetPlayerState",
        (player, call) -> call.value(1) instanceof Constant state ? player.state(state) : 0);
    models.act(
        Player.class,
        "SetPlayerState",
        (player, call) -> withConstant(call, 1, state -> player.setState(state, call.integer(2))));
    models.answer(
        Trigger.class,
        Player.class,
        "TriggerRegisterPlayerStateEvent",
        (trigger, player, call) ->
            call.engine()
                .triggers()
                .register(
                    new Registration(trigger, Player.STATE_LIMIT, player, null, call.values(2))));
    for (String kind : List.of("Handicap", "HandicapXP", "HandicapReviveTime", "HandicapDamage")) {
      models.property("GetPlayer" + kind, "SetPlayer" + kind, Field.shared(kind, LuaFloat.of(1)));
    }
  }

  private static void defineAlliances(Models models) {
    models.answer(
        Player.class,
        Player.class,
        "SetPlayerAlliance",
        (player, other, call) -> {
          withConstant(call, 2, kind -> player.alliances().set(other, kind, call.bool(3)));
          return null;
        });
    models.answer(
        Player.class,
        Player.class,
        "GetPlayerAlliance",
        (player, other, call) ->
            call.value(2) instanceof Constant kind && player.alliances().grants(other, kind));
    models.answer(
        Player.class,
        Player.class,
        "IsPlayerAlly",
        (player, other, call) -> player.alliances().isAlly(other));
    models.answer(
        Player.class,
        Player.class,
        "IsPlayerEnemy",
        (player, other, call) -> !player.alliances().isAlly(other));
    models.answer(
        Trigger.class,
        Player.class,
        "TriggerRegisterPlayerAllianceChange",
        (trigger, player, call) ->
            call.engine()
                .triggers()
                .register(
                    new Registration(trigger, Alliances.CHANGED, player, null, call.values(2))));
  }

  private static void defineTechs(Models models) {
    models.answer(
        Player.class,
        "GetPlayerTechMaxAllowed",
        (player, call) -> Techs.maximum(player, call.integer(1)));
    models.act(
        Player.class,
        "SetPlayerTechMaxAllowed",
        (player, call) -> Techs.setMaximum(player, call.integer(1), call.integer(2)));
    models.act(
        Player.class,
        "SetPlayerTechResearched",
        (player, call) -> Techs.setLevel(player, call.integer(1), call.integer(2)));
    models.act(
        Player.class,
        "AddPlayerTechResearched",
        (player, call) -> Techs.add(player, call.integer(1), call.integer(2)));
    models.act(
        Player.class,
        "BlzDecPlayerTechResearched",
        (player, call) -> Techs.add(player, call.integer(1), -Math.max(0, call.integer(2))));
    models.answer(Player.class, "GetPlayerTechCount", PlayerNatives::techCount);
    models.answer(
        Player.class, "GetPlayerTechResearched", (player, call) -> techCount(player, call) > 0);
    FieldAccessors.setter(models, "SetPlayerAbilityAvailable", Techs.AVAILABLE, 2, 1);
  }

  /** The level of an upgrade, or the number of living units of a type. */
  private static int techCount(Player player, Call call) {
    int id = call.integer(1);
    int level = Techs.level(player, id);
    return level > 0
        ? level
        : UnitCountNatives.count(
            player, call, unit -> id == TechTree.ANY_HERO ? unit.isHero() : unit.typeId() == id);
  }

  /**
   * The lobby draws a race, alike for all clients, for a slot that prefers none or whose user asks
   * for that.
   */
  private static @Nullable Object race(Player player, Call call) {
    if (player.slot() >= Players.PLAYABLE) {
      return 0;
    }
    String preferred = ((Constant) player.get(RACE_PREFERENCE)).name().replace("RACE_PREF_", "");
    int drawn =
        Math.floorMod(
            Fingerprint.mix(call.engine().variations().own().seed(), player.slot()), RACES.size());
    boolean isRandom =
        player.is(RACE_CHOICE)
            && call.world().seating().seats().stream()
                .anyMatch(seat -> seat.player() == player.slot() && seat.randomRace());
    return Constant.named(
        "RACE_" + (RACES.contains(preferred) && !isRandom ? preferred : RACES.get(drawn)));
  }

  public static LuaValue name(Player player) {
    return player.get(NAME).isnil() ? Text.of("Player " + (player.slot() + 1)) : player.get(NAME);
  }

  /** A user's name is the same everywhere. That of any other slot is translated until it is set. */
  private static Object localName(Player player, Call call) {
    Language language =
        player.isSeated() || !player.get(NAME).isnil()
            ? Language.ENGLISH
            : LocalAnswers.language(call);
    return language == Language.ENGLISH
        ? name(player)
        : language.word("player") + " " + (player.slot() + 1);
  }

  private static void withConstant(Call call, int index, Consumer<Constant> action) {
    if (call.value(index) instanceof Constant constant) {
      action.accept(constant);
    }
  }
}
