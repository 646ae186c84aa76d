package lockstep.emulator.natives.model.unit;

import java.util.List;
import java.util.Map;
import lockstep.emulator.natives.Models;
import lockstep.emulator.natives.model.common.FieldAccessors;
import lockstep.emulator.state.Constant;
import lockstep.emulator.state.Field;
import lockstep.emulator.world.space.Location;
import lockstep.emulator.world.unit.Classification;
import lockstep.emulator.world.unit.ObjectFields;
import lockstep.emulator.world.unit.Shops;
import lockstep.emulator.world.unit.Unit;
import lockstep.emulator.world.unit.UnitTypes;
import lockstep.emulator.world.unit.Widget;
import lockstep.lua.value.LuaFloat;
import org.luaj.vm2.LuaValue;

/** A unit's flags, classification and movement, and what buildings hold and sell. */
public final class UnitTraitNatives {
  private static final Field USER_DATA = Field.unshared("user data", LuaValue.valueOf(0));
  private static final Field STUNS = Field.counter("number of stuns");
  private static final Field GOLD = Field.shared("gold", LuaValue.valueOf(12_500));
  private static final Field GATE_X = Field.shared("waygate's x", LuaFloat.of(0));
  private static final Field GATE_Y = Field.shared("waygate's y", LuaFloat.of(0));
  private static final float GATE_GRID = 64;
  private static final float PROP_WINDOW_DEGREES = 60;

  private UnitTraitNatives() {}

  public static void define(Models models) {
    defineFlags(models);
    defineClassification(models);
    defineMovement(models);
    defineBuildings(models);
    definePrices(models);
  }

  private static void defineFlags(Models models) {
    models.property("GetUnitUserData", "SetUnitUserData", USER_DATA);
    models.property("GetItemUserData", "SetItemUserData", USER_DATA);
    models.act(Unit.class, "ShowUnit", (unit, call) -> unit.setHidden(!call.bool(1)));
    models.answer(Unit.class, "IsUnitHidden", (unit, call) -> unit.isHidden());
    models.act(Unit.class, "PauseUnit", (unit, call) -> unit.setPaused(call.bool(1)));
    models.answer(Unit.class, "IsUnitPaused", (unit, call) -> unit.isPaused());
    models.act(
        Unit.class, "BlzPauseUnitEx", (unit, call) -> unit.add(STUNS, call.bool(1) ? 1 : -1));
    models.answer(Unit.class, "BlzIsUnitSelectable", (unit, call) -> unit.isSelectable());
    for (String kind : List.of("Unit", "Item", "Destructable")) {
      models.act(
          Widget.class,
          "Set" + kind + "Invulnerable",
          (widget, call) -> widget.setInvulnerable(call.bool(1)));
      models.answer(
          Widget.class,
          (kind.equals("Unit") ? "BlzIs" : "Is") + kind + "Invulnerable",
          (widget, call) -> widget.isInvulnerable());
    }
    models.property(
        "UnitCanSleep", "UnitAddSleep", FieldAccessors.flag("being able to sleep", false));
    FieldAccessors.setter(models, "SetUnitPathing", FieldAccessors.flag("pathing", true), 1);
    FieldAccessors.setter(
        models, "UnitShareVision", FieldAccessors.flag("sharing vision", false), 2, 1);
  }

  private static void defineClassification(Models models) {
    models.answer(
        Unit.class,
        "IsUnitType",
        (unit, call) -> call.value(1) instanceof Constant type && Classification.is(unit, type));
    models.answer(
        "IsUnitIdType",
        call ->
            call.value(1) instanceof Constant type
                && Classification.isOfType(call.integer(0), type));
    models.answer(
        Unit.class,
        "UnitAddType",
        (unit, call) ->
            call.value(1) instanceof Constant type && Classification.change(unit, type, true));
    models.answer(
        Unit.class,
        "UnitRemoveType",
        (unit, call) ->
            call.value(1) instanceof Constant type && Classification.change(unit, type, false));
    models.answer("IsHeroUnitId", call -> UnitTypes.isHero(call.integer(0)));
    models.answer(Unit.class, "GetUnitRace", (unit, call) -> UnitTypes.race(unit.typeId()));
    models.answer(
        Unit.class,
        "IsUnitRace",
        (unit, call) ->
            call.value(1) instanceof Constant race
                && race.value() == UnitTypes.race(unit.typeId()));
  }

  private static void defineMovement(Models models) {
    Map.of(
            "MoveSpeed",
            "UNIT_RF_SPEED",
            "TurnSpeed",
            "UNIT_RF_TURN_RATE",
            "AcquireRange",
            "UNIT_RF_ACQUISITION_RANGE",
            "FlyHeight",
            "UNIT_RF_FLY_HEIGHT")
        .forEach(
            (trait, name) -> {
              Constant constant = Constant.named(name);
              Field field = ObjectFields.of(constant);
              FieldAccessors.getter(models, "GetUnit" + trait, field);
              models.act(
                  Unit.class,
                  "SetUnit" + trait,
                  (unit, call) -> FieldNatives.write(unit, constant, call.value(1)));
              models.answer(Unit.class, "GetUnitDefault" + trait, (unit, call) -> field.initial());
            });
    // The game gives the default in degrees and the current one in radians.
    models.answer(Unit.class, "GetUnitDefaultPropWindow", (unit, call) -> PROP_WINDOW_DEGREES);
    models.property(
        "GetUnitPropWindow",
        "SetUnitPropWindow",
        Field.shared(
            "propulsion window", LuaFloat.of((float) Math.toRadians(PROP_WINDOW_DEGREES))));
  }

  private static void defineBuildings(Models models) {
    models.property("GetResourceAmount", "SetResourceAmount", GOLD);
    models.act(Unit.class, "AddResourceAmount", (mine, call) -> mine.add(GOLD, call.integer(1)));
    models.property(
        "WaygateIsActive", "WaygateActivate", FieldAccessors.flag("waygate being active", false));
    FieldAccessors.getter(models, "WaygateGetDestinationX", GATE_X);
    FieldAccessors.getter(models, "WaygateGetDestinationY", GATE_Y);
    models.act(
        Unit.class,
        "WaygateSetDestination",
        (gate, call) -> {
          gate.set(GATE_X, onGateGrid(call.real(1)));
          gate.set(GATE_Y, onGateGrid(call.real(2)));
        });
    models.answer(
        Unit.class,
        "GetUnitRallyPoint",
        (unit, call) -> new Location(call.entities(), unit.x(), unit.y()));
    for (String kind : List.of("Item", "Unit")) {
      models.act(
          Unit.class,
          "Add" + kind + "ToStock",
          (shop, call) -> Shops.addStock(shop, call.integer(1), call.integer(2), call.integer(3)));
      models.act(
          Unit.class,
          "Remove" + kind + "FromStock",
          (shop, call) -> Shops.removeStock(shop, call.integer(1)));
      models.act(
          "Add" + kind + "ToAllStock",
          call ->
              Shops.addStock(
                  call.entities().game(), call.integer(0), call.integer(1), call.integer(2)));
      models.act(
          "Remove" + kind + "FromAllStock",
          call -> Shops.removeStock(call.entities().game(), call.integer(0)));
    }
  }

  /** Object data is not read, so all types are priced alike. */
  private static void definePrices(Models models) {
    Map.of(
            "GetUnitPointValue",
            100,
            "GetUnitPointValueByType",
            100,
            "GetUnitGoldCost",
            100,
            "GetUnitWoodCost",
            10,
            "GetUnitBuildTime",
            20)
        .forEach((name, value) -> models.answer(name, call -> call.value(0).isnil() ? 0 : value));
  }

  private static float onGateGrid(float coordinate) {
    return ((float) Math.floor(coordinate / GATE_GRID) + 0.5f) * GATE_GRID;
  }
}
