package lockstep.emulator.world.unit;

import java.util.List;
import lockstep.emulator.engine.Response;
import lockstep.emulator.state.Entity;
import lockstep.emulator.state.Field;
import org.luaj.vm2.LuaValue;

/** Buying and selling, which cost nothing. A shop sells whatever it is asked for. */
public final class Shops {
  private static final Field STOCK = Field.shared("stock", LuaValue.NIL);
  private static final Field MAX_STOCK = Field.shared("maximum stock", LuaValue.NIL);

  private Shops() {}

  /** Puts a type of unit or item on sale, in one shop or, given the game, in all. */
  public static void addStock(Entity shop, int typeId, int count, int maximum) {
    shop.set(STOCK.at(typeId), count);
    shop.set(MAX_STOCK.at(typeId), maximum);
    if (shop instanceof Unit unit) {
      if (maximum > 0) {
        unit.stock.add(typeId);
      } else {
        unit.stock.remove(typeId);
      }
    }
  }

  /** The types of units and items that the script has put on sale in a shop. */
  public static List<Integer> stock(Unit shop) {
    return List.copyOf(shop.stock);
  }

  /** The type may have been on sale by the shop's own data, so its absence is state too. */
  public static void removeStock(Entity shop, int typeId) {
    addStock(shop, typeId, 0, 0);
  }

  public static void sellUnit(Unit shop, Unit buyer, int typeId) {
    Unit sold =
        shop.isAlive() && buyer.isAlive()
            ? Production.createBeside(shop, buyer.owner(), typeId)
            : null;
    if (sold != null) {
      UnitEvent.SELL.raise(
          UnitEvent.SELL.about(shop).with(Response.BUYER, buyer).with(Response.SOLD_UNIT, sold),
          shop);
    }
  }

  /** The buyer picks the item up, if it has room, before the sale is announced. */
  public static void sellItem(Unit shop, Unit buyer, int typeId) {
    Item sold =
        shop.isAlive() && buyer.isAlive()
            ? shop.units.items().create(typeId, buyer.x(), buyer.y())
            : null;
    if (sold != null) {
      buyer.inventory().add(sold);
      UnitEvent.SELL_ITEM.raise(
          UnitEvent.SELL_ITEM
              .about(shop)
              .with(Response.BUYER, buyer)
              .with(Response.SOLD_ITEM, sold),
          shop);
    }
  }

  public static void pawn(Unit seller, Item item, Unit shop) {
    if (seller.isAlive() && seller.inventory().holds(item)) {
      seller.inventory().drop(item);
      UnitEvent.PAWN_ITEM.raise(
          UnitEvent.PAWN_ITEM
              .about(seller)
              .with(Response.BUYER, shop)
              .with(Response.SOLD_ITEM, item),
          seller);
      item.remove();
    }
  }
}
