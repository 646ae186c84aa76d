package lockstep.emulator.search.fuzz;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputKinds;
import lockstep.emulator.game.input.InputRuling;
import lockstep.emulator.game.input.InputRuling.Lack;
import lockstep.emulator.game.input.Legality;
import lockstep.emulator.game.world.player.Player;
import lockstep.emulator.game.world.space.Area;
import lockstep.emulator.game.world.unit.Food;
import lockstep.emulator.game.world.unit.Item;
import lockstep.emulator.game.world.unit.Unit;
import lockstep.emulator.map.objects.ObjectData;
import lockstep.emulator.map.objects.ObjectType;
import lockstep.emulator.search.fuzz.DataInputs.Way;
import org.jspecify.annotations.Nullable;

/**
 * Turns an input that the fuzzer wishes for into the next legal step towards it. It keeps no state:
 * after a preparation it is asked again, and finds the world one step nearer.
 */
final class LegalSteps {
  /**
   * How long a chain of preparations may be, as a barracks for a knight and gold for the barracks.
   */
  private static final int MAX_DEPTH = 6;

  private static final int CANDIDATES_TRIED = 24;

  /** A ruling costs as much as looking at so many objects. */
  private static final int RULING_LOOKS = 8;

  /** How often a guess is kept though the data names a unit that could do it. */
  private static final int GUESS_PERIOD = 6;

  private final ArgumentPicker picker;
  private final Dice dice;
  private final DataInputs offers;

  /**
   * An input to give now, and the wish that it serves, perhaps for other units than were asked for.
   */
  record Step(Input input, Input wish) {
    boolean isLast() {
      return input.equals(wish);
    }
  }

  LegalSteps(ArgumentPicker picker) {
    this.picker = picker;
    this.dice = picker.dice();
    this.offers = new DataInputs(picker);
  }

  /** Null if it cannot be had now. */
  @Nullable Step toward(Input wish) {
    return toward(wish, 0);
  }

  private @Nullable Step toward(Input wish, int depth) {
    Input asked = Legality.atNearestPlace(wish, picker.world());
    if (asked == null) {
      return null;
    }
    picker.spend(RULING_LOOKS);
    InputRuling ruling = asked.ruling(picker.lobby());
    if (ruling.isConfirmed()) {
      return new Step(asked, asked);
    }
    if (depth > MAX_DEPTH || asked.obstacle(picker.lobby()).isPresent()) {
      return null;
    }
    if (!asked.arguments().containsKey("unit")) {
      return ruling.refused() ? null : new Step(asked, asked);
    }
    Unit unit = actor(asked);
    boolean seeks = ruling.refused() || (ruling.guessed() && !dice.oneIn(GUESS_PERIOD));
    Input better = seeks ? confirmedLike(asked, unit) : null;
    if (better == null && ruling.refused()) {
      Step fetch = fetchingAnOfferer(asked, unit, depth);
      if (fetch != null) {
        return fetch;
      }
      better = guessedLike(asked, unit);
      if (better == null) {
        return null;
      }
    }
    return prepared(better == null ? asked : better, depth);
  }

  /** The wish, which is not refused, or what it needs first. */
  private @Nullable Step prepared(Input wish, int depth) {
    Lack lack = wish.ruling(picker.lobby()).lack();
    if (lack == null) {
      return new Step(wish, wish);
    }
    return before(wish, supplying(lack, actor(wish)), depth);
  }

  private Unit actor(Input input) {
    return Objects.requireNonNull(input.find("unit", Unit.class, picker.world()));
  }

  private @Nullable Step before(Input wish, @Nullable Input preparation, int depth) {
    Step step = preparation == null ? null : toward(preparation, depth + 1);
    return step == null ? null : new Step(step.input(), wish);
  }

  private @Nullable Input supplying(Lack lack, Unit unit) {
    Player owner = unit.owner();
    if (lack instanceof Lack.Funds funds) {
      return InputKinds.make(
          "gather", owner.slot(), funds.missing().gold(), funds.missing().lumber());
    } else if (lack instanceof Lack.Skill skill) {
      return InputKinds.make("learn", unit, skill.id());
    } else if (lack instanceof Lack.Mana) {
      return InputKinds.make("rest", unit);
    } else if (lack instanceof Lack.Level) {
      return InputKinds.make("level", unit);
    } else if (lack instanceof Lack.Place place) {
      return UnitMoves.moveNear(unit, place.x(), place.y());
    } else if (lack instanceof Lack.Room) {
      return InputKinds.make("drop", unit, dice.any(unit.inventory().items()));
    } else if (lack instanceof Lack.Tech tech) {
      if (tech.id() >>> 24 == 'R') {
        return InputKinds.make("research", unit, tech.id());
      }
      Input route = route(owner, type -> picker.world().units().techTree().meets(type, tech.id()));
      return route != null ? route : InputKinds.make("train", unit, tech.id());
    }
    return route(owner, type -> type.integer(Food.MADE, 0) > 0);
  }

  /** The same wish, aimed otherwise or by a unit or shop that the data names for it. */
  private @Nullable Input confirmedLike(Input wish, Unit unit) {
    Way way = Way.of(wish);
    if (way == null) {
      return wish.kind().name().equals("pawn") ? first(withEach(wish, "shop"), false) : null;
    }
    int id = wish.integer(way.parameter());
    List<Input> options = new ArrayList<>();
    // A wish to train comes from one for a unit of that type, however it is had.
    for (Way other :
        way == Way.TRAIN ? List.of(Way.TRAIN, Way.BUILD, Way.HIRE, Way.UPGRADE) : List.of(way)) {
      for (Unit offerer : ownFirst(unit)) {
        if (options.size() < CANDIDATES_TRIED && offers.offeredBy(other, offerer).contains(id)) {
          options.addAll(variants(wish, other, offerer, unit));
        }
      }
    }
    return first(options, false);
  }

  private List<Input> variants(Input wish, Way way, Unit offerer, Unit unit) {
    int id = wish.integer(way.parameter());
    if (way == Way.CAST) {
      return aims(wish.with("unit", offerer), offerer);
    } else if (way == Way.of(wish) && !way.isSale()) {
      return List.of(wish.with("unit", offerer));
    }
    return Stream.of(
            way == Way.of(wish) ? wish.with("shop", offerer) : null,
            offers.taking(way, offerer, id, picker.isUsers(unit) ? unit.owner() : null))
        .filter(Objects::nonNull)
        .toList();
  }

  /** The cast as it is, and then aimed in each other way. */
  private List<Input> aims(Input cast, Unit caster) {
    Input bare = InputKinds.make("cast", caster, cast.get("ability"));
    float[] point = picker.point(Area.around(caster.x(), caster.y(), 600));
    Unit foe = picker.unit(other -> !other.equals(caster), other -> picker.isFoe(other, caster));
    Unit own =
        picker.unit(other -> other.owner().equals(caster.owner()), other -> !other.equals(caster));
    Input atFoe = bare.with("target", foe == null ? caster : foe);
    Input atOwn = bare.with("target", own == null ? caster : own);
    Input atPoint = bare.with("x", point[0]).with("y", point[1]);
    return caster.id().equals(cast.get("target"))
        ? List.of(atFoe, atOwn, atPoint, bare)
        : List.of(cast, atFoe, atOwn, atPoint, bare);
  }

  /**
   * The same wish, aimed otherwise or by a unit or shop of which too little is known to refuse it.
   */
  private @Nullable Input guessedLike(Input wish, Unit unit) {
    Way way = Way.of(wish);
    List<Input> options = new ArrayList<>(way == Way.CAST ? aims(wish, unit) : List.of());
    if (wish.arguments().containsKey("shop")) {
      options.addAll(withEach(wish, "shop"));
    } else if (way != null) {
      ownFirst(unit).stream()
          .filter(other -> other.owner().equals(unit.owner()))
          .limit(CANDIDATES_TRIED)
          .forEach(other -> options.add(wish.with("unit", other)));
    }
    return first(options, true);
  }

  /** A step towards a unit or an item that offers what the wish asks for. */
  private @Nullable Step fetchingAnOfferer(Input wish, Unit unit, int depth) {
    Way way = Way.of(wish);
    if (way == null || !picker.isUsers(unit)) {
      return null;
    }
    int id = wish.integer(way.parameter());
    if (picker.representatives().stream()
        .anyMatch(
            other ->
                (way.isSale() || picker.isUsers(other))
                    && offers.offeredBy(way, other).contains(id))) {
      // It is offered, and something else stands in the way.
      return null;
    }
    Input fetch =
        route(
            unit.owner(),
            way == Way.TRAIN ? type -> type.id() == id : type -> way.listedBy(type).contains(id));
    if (fetch == null && way == Way.CAST) {
      fetch = buyingAnItemWith(id, unit.owner());
    } else if (fetch == null && way.isSale() && picker.representatives().size() == 1) {
      // Alone in the world, it needs someone to trade with.
      fetch = InputKinds.make("train", unit, picker.id("train", "type", Vocabulary.Use.UNIT));
    }
    boolean makesIt = way == Way.TRAIN && fetch != null && fetch.integer("type") == id;
    return fetch != null && makesIt ? prepared(fetch, depth) : before(wish, fetch, depth);
  }

  private @Nullable Input buyingAnItemWith(int abilityId, Player buyer) {
    for (Unit shop : picker.representatives()) {
      for (int item : offers.offeredBy(Way.BUY, shop)) {
        if (picker.world().objects().item(item).lists(Item.ABILITIES, abilityId)) {
          return offers.taking(Way.BUY, shop, item, buyer);
        }
      }
    }
    return null;
  }

  /**
   * The first input of the shortest way by which the data gives a player a unit of a wanted type.
   */
  private @Nullable Input route(Player player, Predicate<ObjectType> wanted) {
    record Lead(ObjectType type, Input first) {}
    ObjectData objects = picker.world().objects();
    List<Way> ways = Stream.of(Way.values()).filter(way -> way.makesUnit).toList();
    Deque<Lead> leads = new ArrayDeque<>();
    Set<Integer> seen = new HashSet<>();
    for (Unit unit : picker.representatives()) {
      for (Way way : ways) {
        for (int id :
            way.isSale() || unit.owner().equals(player)
                ? offers.offeredBy(way, unit)
                : List.<Integer>of()) {
          Input first = seen.contains(id) ? null : offers.taking(way, unit, id, player);
          if (first != null && !first.ruling(picker.lobby()).refused()) {
            seen.add(id);
            leads.add(new Lead(objects.unit(id), first));
          }
        }
      }
    }
    while (!leads.isEmpty() && !wanted.test(leads.element().type())) {
      Lead lead = leads.remove();
      picker.spend(ways.size());
      for (Way way : ways) {
        way.listedBy(lead.type()).stream()
            .filter(seen::add)
            .forEach(id -> leads.add(new Lead(objects.unit(id), lead.first())));
      }
    }
    return leads.isEmpty() ? null : leads.element().first();
  }

  private List<Input> withEach(Input wish, String parameter) {
    return picker.representatives().stream().map(unit -> wish.with(parameter, unit)).toList();
  }

  private @Nullable Input first(List<Input> options, boolean mayGuess) {
    for (Input option : options) {
      picker.spend(RULING_LOOKS);
      InputRuling ruling = option.ruling(picker.lobby());
      if (!ruling.refused() && (mayGuess || !ruling.guessed())) {
        return option;
      }
    }
    return null;
  }

  /** The unit, its owner's others, the other users' and then the rest. */
  private List<Unit> ownFirst(Unit unit) {
    List<Unit> units = new ArrayList<>(picker.representatives());
    Collections.rotate(units, dice.below(units.size() + 1));
    units.sort(
        Comparator.comparingInt(
            other -> other.owner().equals(unit.owner()) ? 0 : picker.isUsers(other) ? 1 : 2));
    units.remove(unit);
    units.add(0, unit);
    return units;
  }
}
