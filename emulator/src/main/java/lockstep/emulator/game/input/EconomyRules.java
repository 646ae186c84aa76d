package lockstep.emulator.game.input;

import static lockstep.emulator.game.input.Claims.code;

import java.util.function.Supplier;
import lockstep.emulator.core.state.Constant;
import lockstep.emulator.core.state.Rawcode;
import lockstep.emulator.game.world.World;
import lockstep.emulator.game.world.player.Player;
import lockstep.emulator.game.world.player.Techs;
import lockstep.emulator.game.world.unit.AbilityRole;
import lockstep.emulator.game.world.unit.Food;
import lockstep.emulator.game.world.unit.Inventory;
import lockstep.emulator.game.world.unit.Item;
import lockstep.emulator.game.world.unit.Price;
import lockstep.emulator.game.world.unit.Production;
import lockstep.emulator.game.world.unit.Shops;
import lockstep.emulator.game.world.unit.TechTree;
import lockstep.emulator.game.world.unit.Unit;
import lockstep.emulator.map.objects.GameplayConstants;
import lockstep.emulator.map.objects.ObjectKind;
import lockstep.emulator.map.objects.ObjectType;

/** What the object data allows of items, shops and production. */
final class EconomyRules {
  private static final int UPGRADE_LEVELS = Rawcode.of("glvl");
  private static final int REVIVES = Rawcode.of("urev");
  private static final int MADE_ITEMS = Rawcode.of("umki");
  private static final int CHARGES = Rawcode.of("iuse");
  private static final Constant EQUIPMENT = Constant.named("ITEM_TYPE_EQUIPMENT");
  private static final Constant DROPPABLE = Constant.named("ITEM_BF_CAN_BE_DROPPED");
  private static final Constant USABLE = Constant.named("ITEM_BF_ACTIVELY_USED");
  private static final Constant PAWNABLE = Constant.named("ITEM_BF_CAN_BE_SOLD_TO_MERCHANTS");

  private EconomyRules() {}

  static void check(Claims claims, Unit unit, Input input) {
    World world = claims.world();
    switch (input.kind().name()) {
      case "pickup" -> room(claims, unit, input.entity("item", Item.class, world).is(Item.POWERUP));
      case "drop" -> allows(claims, input, DROPPABLE, "dropped");
      case "use" -> allows(claims, input, USABLE, "used");
      case "stack" ->
          stack(
              claims,
              input.entity("item", Item.class, world),
              input.entity("onto", Item.class, world));
      case "equip" -> equip(claims, input.entity("item", Item.class, world), input.flag("on"));
      case "pawn" -> pawn(claims, unit, input);
      case "buy" ->
          buy(claims, unit, input.entity("shop", Unit.class, world), input.integer("type"));
      case "hire" -> {
        sells(
            claims,
            unit,
            input.entity("shop", Unit.class, world),
            Shops.Ware.UNIT,
            input.integer("type"));
        another(claims, unit, input.integer("type"));
      }
      case "train" -> {
        claims.listed(unit, Production.TRAINS, "trains", input.integer("type"));
        another(claims, unit, input.integer("type"));
      }
      case "build" -> {
        claims.listed(unit, Production.BUILDS, "builds", input.integer("type"));
        claims.must(
            claims.isRefused()
                || Legality.siteOf(input, world).allows(input.number("x"), input.number("y")),
            () -> code(input.integer("type")) + " can stand there");
        another(claims, unit, input.integer("type"));
      }
      case "upgrade" -> upgrade(claims, unit, claims.objects().unit(input.integer("type")));
      case "research" -> research(claims, unit, input.integer("type"));
      case "revive" -> revive(claims, unit);
      default -> {}
    }
  }

  private static void allows(Claims claims, Input input, Constant flag, String done) {
    Item item = input.entity("item", Item.class, claims.world());
    claims.must(item.is(item.field(flag)), () -> code(item) + " can be " + done);
  }

  private static void stack(Claims claims, Item item, Item onto) {
    GameplayConstants constants = claims.objects().constants();
    Integer room = onto.stackingRoom();
    Supplier<String> claim = () -> code(item) + " stacks";
    claims.mustIfKnown(
        constants.number("ItemStackingEnabled", 0) != 0, constants.areKnown(), claim);
    claims.mustIfKnown(room != null && room > 0, room != null, claim);
    claims.mustIfKnown(item.integer(Item.CHARGES) > 0, item.data().gives(CHARGES), claim);
  }

  private static void equip(Claims claims, Item item, boolean on) {
    Supplier<String> claim = () -> code(item) + " can be " + (on ? "put on" : "taken off");
    claims.must(item.is(Item.EQUIPPED) != on, claim);
    claims.mustIfKnown(
        !on || item.itemClass() == EQUIPMENT.value(), item.data().gives(Item.CLASS), claim);
  }

  private static void room(Claims claims, Unit unit, boolean powerup) {
    Inventory inventory = unit.inventory();
    claims.mustIfKnown(
        inventory.size() > 0, unit.abilities().areKnown(), () -> code(unit) + " carries items");
    claims.need(
        powerup || inventory.size() == 0 || inventory.items().size() < inventory.size(),
        new InputRuling.Lack.Room(),
        () -> code(unit) + " has room for an item");
  }

  private static void pawn(Claims claims, Unit unit, Input input) {
    Unit shop = input.entity("shop", Unit.class, claims.world());
    allows(claims, input, PAWNABLE, "sold");
    claims.must(!shop.equals(unit), () -> "a unit trades with itself");
    claims.mustIfKnown(
        shop.abilities().has(AbilityRole.PAWNSHOP),
        shop.abilities().areKnown(),
        () -> code(shop) + " buys items");
  }

  /** The game heeds an item's requirements only where it is made. */
  private static void buy(Claims claims, Unit buyer, Unit shop, int typeId) {
    ObjectType item = claims.objects().item(typeId);
    sells(claims, buyer, shop, Shops.Ware.ITEM, typeId);
    if (shop.data().lists(MADE_ITEMS, typeId)) {
      claims.requirements(buyer.owner(), ObjectKind.ITEM, item);
    }
    room(claims, buyer, Item.isPowerup(item));
    claims.price(buyer.owner(), Price.ofItem(item));
  }

  private static void sells(Claims claims, Unit buyer, Unit shop, Shops.Ware ware, int typeId) {
    claims.must(!shop.equals(buyer), () -> "a unit trades with itself");
    claims.must(!shop.isHidden() && !shop.isPaused(), () -> code(shop) + " is open");
    claims.mustIfKnown(
        Shops.range(shop, ware).contains(typeId),
        ware.isListKnown(shop.data()) || claims.rulesOut(shop, typeId),
        () -> code(shop) + " sells " + code(typeId));
    claims.must(Shops.isInStock(shop, ware, typeId), () -> code(typeId) + " is in stock");
  }

  /** One more unit of a type, for the owner of the unit that gets it. */
  private static void another(Claims claims, Unit maker, int typeId) {
    ObjectType type = claims.objects().unit(typeId);
    join(claims, maker.owner(), type, type.integer(Food.USED, 0), Price.ofUnit(type));
  }

  private static void upgrade(Claims claims, Unit structure, ObjectType next) {
    claims.listed(structure, TechTree.UPGRADES, "upgrades to", next.id());
    int food = next.integer(Food.USED, 0) - structure.data().integer(Food.USED, 0);
    join(claims, structure.owner(), next, food, Price.ofUpgrade(structure, next));
  }

  private static void join(Claims claims, Player player, ObjectType type, int food, Price price) {
    if (claims.isRefused()) {
      return;
    }
    // A list may name a type that was deleted, or one that the map's build adds.
    claims.mustIfKnown(
        type.isKnown() || type.isInMap() || !Rawcode.isCustom(type.id()),
        false,
        () -> "the map has " + code(type.id()));
    TechTree tree = claims.world().units().techTree();
    claims.must(
        tree.allowsAnother(player, type.id()),
        () -> "the player may have another " + code(type.id()));
    claims.must(
        tree.isBelowFoodCeiling(player, food), () -> "the player can ever feed " + code(type.id()));
    claims.requirements(player, ObjectKind.UNIT, type);
    claims.need(
        tree.canFeed(player, food),
        new InputRuling.Lack.Feeding(),
        () -> "the player can feed " + code(type.id()));
    claims.price(player, price);
  }

  private static void research(Claims claims, Unit unit, int id) {
    ObjectType upgrade = claims.objects().type(ObjectKind.UPGRADE, id);
    int next = Techs.level(unit.owner(), id) + 1;
    Supplier<String> claim = () -> code(id) + " can be researched to level " + next;
    claims.listed(unit, Production.RESEARCHES, "researches", id);
    claims.must(next <= Techs.maximum(unit.owner(), id), claim);
    claims.mustIfKnown(
        next <= upgrade.integer(UPGRADE_LEVELS, 1), upgrade.gives(UPGRADE_LEVELS), claim);
    claims.requirements(unit.owner(), ObjectKind.UPGRADE, upgrade);
    claims.price(unit.owner(), Price.ofResearch(upgrade, unit.owner()));
  }

  /** It takes an altar of its owner's, or a tavern. */
  private static void revive(Claims claims, Unit hero) {
    boolean revives = false;
    boolean known = true;
    for (Unit unit : claims.world().units().able()) {
      boolean own = unit.owner().equals(hero.owner());
      revives |=
          (own && unit.data().flag(REVIVES, false)) || unit.abilities().has(AbilityRole.REVIVAL);
      known &= unit.abilities().areKnown() && (!own || unit.data().gives(REVIVES));
    }
    claims.mustIfKnown(
        revives, known && hero.data().gives(REVIVES), () -> "anything revives " + code(hero));
  }
}
