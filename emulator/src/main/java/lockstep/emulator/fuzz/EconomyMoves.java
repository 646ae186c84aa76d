package lockstep.emulator.fuzz;

import java.util.List;
import java.util.Objects;
import lockstep.emulator.fuzz.Vocabulary.Use;
import lockstep.emulator.input.Input;
import lockstep.emulator.input.InputKinds;
import lockstep.emulator.world.space.Area;
import lockstep.emulator.world.unit.Item;
import lockstep.emulator.world.unit.Shops;
import lockstep.emulator.world.unit.Unit;
import lockstep.emulator.world.unit.UnitEvent;
import org.jspecify.annotations.Nullable;

/** Inputs by which units get items and more units. */
final class EconomyMoves {
  private final Draft draft;
  private final Dice dice;

  EconomyMoves(Draft draft) {
    this.draft = draft;
    this.dice = draft.dice();
  }

  @Nullable Input item(Unit unit, UnitEvent kind) {
    List<Item> carried = unit.inventory().items();
    if (kind != UnitEvent.PICKUP_ITEM && !carried.isEmpty()) {
      return kind == UnitEvent.PAWN_ITEM
          ? InputKinds.make("pawn", unit, dice.any(carried), shopFor(unit))
          : InputKinds.make(kind == UnitEvent.USE_ITEM ? "use" : "drop", unit, dice.any(carried));
    }
    if (!carried.isEmpty() && carried.size() >= unit.inventory().size()) {
      return InputKinds.make("drop", unit, dice.any(carried));
    }
    Item lying =
        dice.oneIn(2)
            ? dice.find(
                List.copyOf(draft.world().items().all()),
                32,
                item -> item.carrier() == null && !item.isHidden())
            : null;
    return lying != null
        ? InputKinds.make("pickup", unit, lying)
        : InputKinds.make("buy", unit, draft.id("buy", "type", Use.ITEM), shopFor(unit));
  }

  @Nullable Input sale(Unit shop, boolean ofUnit) {
    String kind = ofUnit ? "hire" : "buy";
    List<Integer> stock = Shops.range(shop, ofUnit ? Shops.Ware.UNIT : Shops.Ware.ITEM);
    int type =
        !stock.isEmpty() && dice.oneIn(2)
            ? dice.any(stock)
            : draft.id(kind, "type", ofUnit ? Use.UNIT : Use.ITEM);
    return ofUnit && !draft.mayMakeUnit()
        ? null
        : Moves.on(draft.unit(draft::isUsers), buyer -> InputKinds.make(kind, buyer, type, shop));
  }

  /** Many maps sell heroes in a tavern by object data alone. */
  @Nullable Input hireHero(Unit buyer) {
    return draft.isUsers(buyer) && draft.mayMakeUnit()
        ? InputKinds.make("hire", buyer, draft.heroType(), shopFor(buyer))
        : null;
  }

  @Nullable Input produce(String kind, Unit unit, boolean cancelled) {
    return !draft.mayMakeUnit()
        ? null
        : InputKinds.make(kind, unit, draft.id(kind, "type", Use.UNIT), cancelled);
  }

  @Nullable Input build(Unit builder, boolean cancelled) {
    float[] point = draft.point(Area.around(builder.x(), builder.y(), 600));
    return !draft.mayMakeUnit()
        ? null
        : InputKinds.make(
            "build", builder, draft.id("build", "type", Use.UNIT), point[0], point[1], cancelled);
  }

  /** Another player's unit, as shops mostly are. */
  Unit shopFor(Unit buyer) {
    return Objects.requireNonNullElse(
        draft.unit(unit -> unit != buyer, unit -> !draft.isUsers(unit)), buyer);
  }
}
