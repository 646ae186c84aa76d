package lockstep.emulator.search.fuzz;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lockstep.emulator.core.api.GameApi;
import lockstep.emulator.core.api.HandleType;
import lockstep.emulator.core.state.Entity;
import lockstep.emulator.core.state.Fingerprint;
import lockstep.emulator.game.engine.HandedFunctions;
import lockstep.emulator.game.engine.Registration;
import lockstep.emulator.game.engine.Trigger;
import lockstep.emulator.game.input.Input;
import lockstep.emulator.game.input.InputKinds;
import lockstep.emulator.game.world.player.Player;
import lockstep.emulator.game.world.player.Players;
import lockstep.emulator.game.world.space.Area;
import lockstep.emulator.game.world.space.Rect;
import lockstep.emulator.game.world.ui.Controls;
import lockstep.emulator.game.world.ui.Dialog;
import lockstep.emulator.game.world.ui.Frame;
import lockstep.emulator.game.world.unit.Item;
import lockstep.emulator.game.world.unit.RangeWatch;
import lockstep.emulator.game.world.unit.Unit;
import lockstep.emulator.game.world.unit.UnitEvent;
import lockstep.emulator.game.world.unit.Widget;
import lockstep.emulator.map.objects.ObjectKind;
import lockstep.emulator.map.objects.ObjectType;
import lockstep.emulator.search.fuzz.DataInputs.Way;
import lockstep.emulator.search.fuzz.Stop.Kind;
import lockstep.emulator.search.fuzz.Stop.Mention;
import lockstep.emulator.search.fuzz.Vocabulary.Use;
import lockstep.lua.code.Code;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * Lists the stops that a match has now: from what the map listens for, its object data, the
 * literals of its script and the objects of its world.
 */
final class Catalogue {
  private static final HandleType RECT = GameApi.type("rect");
  private static final Set<String> RISKY_EVENTS =
      Set.of("EVENT_PLAYER_LEAVE", "EVENT_PLAYER_ALLIANCE_CHANGED", "EVENT_GAME_LOADED");
  private static final int MAX_PLACES = 300;
  private static final float BESIDE = 48;
  private static final int LOOKS_PER_STOP = 4;
  private static final int CHORES = 8;

  private final ArgumentPicker picker;
  private final Vocabulary vocabulary;
  private final boolean hasFoes;
  private final Map<Long, Stop> stops = new LinkedHashMap<>();
  private final Map<Trigger, Set<Code>> handlers = new HashMap<>();
  private final Map<Long, List<Registration>> registrations = new HashMap<>();

  private boolean hearsOrders;

  private Catalogue(ArgumentPicker picker) {
    this.picker = picker;
    this.vocabulary = picker.vocabulary();
    this.hasFoes = picker.hasFoes();
  }

  static List<Stop> of(ArgumentPicker picker) {
    Catalogue catalogue = new Catalogue(picker);
    picker.world().engine().triggers().registrations().forEach(catalogue::addEvent);
    catalogue.addObjects();
    catalogue.addPolled();
    picker.spend(LOOKS_PER_STOP * catalogue.stops.size());
    return List.copyOf(catalogue.stops.values());
  }

  /** Only the buttons of the dialogs that some user is shown. */
  static List<Stop> answers(ArgumentPicker picker) {
    Catalogue catalogue = new Catalogue(picker);
    for (Dialog dialog : picker.shownDialogs()) {
      var triggers = picker.world().engine().triggers();
      triggers.registrations(Dialog.CLICK, dialog).forEach(catalogue::addEvent);
      for (Dialog.Button button : dialog.buttons()) {
        triggers.registrations(Dialog.BUTTON_CLICK, button).forEach(catalogue::addEvent);
      }
    }
    return catalogue.stops.values().stream().filter(stop -> stop.kind() == Kind.ANSWER).toList();
  }

  /** Registrations of the same functions are one stop, unless a player could tell them apart. */
  private void addEvent(Registration registration) {
    picker.spend(1);
    Entity subject = registration.subject();
    if (!registration.isListening()
        || !Moves.canRaise(registration.event())
        || !isAtHand(registration)) {
      return;
    }
    Set<Code> functions = handlers.computeIfAbsent(registration.trigger(), HandedFunctions::of);
    Mention mention = vocabulary.isChanged(functions) ? Mention.CHANGED_CODE : Mention.SCRIPT;
    long group = registration.event().value();
    hearsOrders |= UnitEvent.of(registration.event()) == UnitEvent.ISSUED_TARGET_ORDER;
    if (subject instanceof Dialog dialog) {
      dialog.buttons().forEach(button -> addAnswer(button, mention));
      return;
    } else if (subject instanceof Dialog.Button button) {
      addAnswer(button, mention);
      return;
    } else if (subject instanceof Frame menu
        && menu.menuItems() > 0
        && registration.details().contains(PlayerMoves.ITEM_CHANGED)) {
      addSettings(menu, mention);
      return;
    }
    long key = group;
    for (Code code : functions) {
      key = Fingerprint.mix(key, code.base());
    }
    if (subject != null && !(subject instanceof Player)) {
      key =
          Fingerprint.mix(
              key,
              subject instanceof Widget one && !isPlace(registration)
                  ? one.typeId()
                  : subject.birth());
    }
    for (LuaValue detail : registration.details()) {
      key = Fingerprint.mix(key, Fingerprint.of(detail));
    }
    List<Registration> alike = registrations.computeIfAbsent(key, absent -> new ArrayList<>());
    alike.add(registration);
    if (alike.size() == 1) {
      Wish raising = Wish.of(now -> new Moves(now).raising(alike));
      List<Wish> wishes =
          Stream.concat(
                  Stream.of(raising),
                  group == Controls.KEY.value() ? PlayerMoves.releasing().stream() : Stream.empty())
              .toList();
      stops.put(key, new Stop(key, group, kindOf(registration), mention, now -> wishes));
      addCommands(registration);
    }
  }

  private boolean isAtHand(Registration registration) {
    if (registration.subject() instanceof Player player) {
      return UnitEvent.of(registration.event()) == null
          ? picker.isUser(player)
          : picker.isUser(player) || picker.ownsAble(player);
    }
    return !(registration.subject() instanceof Frame frame) || picker.userOf(frame) != null;
  }

  private static Kind kindOf(Registration registration) {
    UnitEvent event = UnitEvent.of(registration.event());
    if (RISKY_EVENTS.contains(registration.event().name())) {
      return Kind.RISK;
    }
    boolean isOfUnits = registration.subject() instanceof Widget || event != null;
    return !isOfUnits || event == UnitEvent.SELECTED || isPlace(registration)
        ? Kind.CONTROL
        : Kind.THING;
  }

  /** Whether it waits for a unit to come near another. */
  private static boolean isPlace(Registration registration) {
    return registration.event().equals(RangeWatch.IN_RANGE) && !registration.details().isEmpty();
  }

  private void addAnswer(Dialog.Button button, Mention mention) {
    if (picker.userOf(button) != null) {
      add(
          keyOf(
              "answer", Fingerprint.of(button.label()) + button.dialog().buttons().indexOf(button)),
          Dialog.CLICK.value(),
          button.quits() ? Kind.RISK : Kind.ANSWER,
          mention,
          now -> new PlayerMoves(now).answering(button));
    }
  }

  private void addSettings(Frame menu, Mention mention) {
    long group = keyOf("menu", menu.birth());
    IntStream.range(0, menu.menuItems())
        .forEach(
            item ->
                add(
                    Fingerprint.mix(group, item),
                    group,
                    Kind.SETTING,
                    mention,
                    now -> new PlayerMoves(now).choosing(menu, item)));
  }

  /** A trigger for any message, or for any that holds a dash, has its commands in the script. */
  private void addCommands(Registration registration) {
    String part = PlayerMoves.partOfChat(registration);
    for (String command : part == null ? List.<String>of() : vocabulary.commands()) {
      if (command.contains(part)) {
        add(
            keyOf("command", Fingerprint.of(command)),
            Controls.CHAT.value(),
            Kind.CONTROL,
            vocabulary.mentionOf(command),
            now -> InputKinds.make("chat", now.player(), now.withArguments(command)));
      }
    }
  }

  private void addObjects() {
    DataInputs data = new DataInputs(picker);
    for (Unit unit : picker.representatives()) {
      int type = unit.typeId();
      addUnit(type);
      addVisit("death", type, Kind.RISK, now -> Visits.death(type));
      int owner = unit.owner().slot();
      if (owner == Players.NEUTRAL_PASSIVE && hearsOrders) {
        addVisit("right-click", type, Kind.THING, now -> Visits.rightClick(type));
      }
      addVisit("defeat", owner, Kind.RISK, now -> Visits.defeat(owner));
    }

    data.forEachOffer(this::addOffer);
    // Most types that a script names are its own to make, so they are guessed at only for want of
    // data.
    if (picker.world().objects().all(ObjectKind.UNIT).stream().noneMatch(ObjectType::isInMap)) {
      vocabulary.ids(Use.UNIT).forEach(id -> addOffer(Way.TRAIN, id));
    }

    for (int type : picker.world().destructables().types()) {
      addVisit(
          "destructable",
          type,
          Kind.THING,
          now -> List.of(Wish.of(later -> new MeetingMoves(later).felling(type))));
    }
    for (Item item : picker.world().items().all()) {
      addOffer(Way.BUY, item.typeId());
    }
    vocabulary.ids(Use.ITEM).forEach(id -> addOffer(Way.BUY, id));
    vocabulary.ids(Use.UPGRADE).forEach(id -> addOffer(Way.RESEARCH, id));
    vocabulary.ids(Use.ABILITY).forEach(id -> addOffer(Way.CAST, id));
  }

  private void addOffer(Way way, int id) {
    switch (way) {
      case TRAIN, BUILD, UPGRADE, HIRE -> addUnit(id);
      case BUY -> addVisit("item", id, Kind.THING, now -> Visits.item(id));
      case RESEARCH -> addVisit("research", id, Kind.THING, now -> Visits.research(id));
      case LEARN, CAST -> addVisit("spell", id, Kind.THING, now -> Visits.spell(id));
    }
  }

  /**
   * A visit with nothing to fight leaves the type's attack untried, and so is a stop of its own.
   */
  private void addUnit(int type) {
    boolean needsFoes = hasFoes;
    addVisit(
        hasFoes ? "unit" : "unit at peace",
        type,
        hasFoes ? Kind.UNIT : Kind.UNIT_AT_PEACE,
        now -> needsFoes && !now.hasFoes() ? List.of() : Visits.unit(type));
  }

  /** What no trigger listens for, but the map may look at. */
  private void addPolled() {
    for (int chore = 0; chore < CHORES; chore++) {
      add(
          keyOf("chore", chore),
          Move.NO_GROUP,
          Kind.THING,
          Mention.DATA,
          now -> new Moves(now).chore());
    }
    add(
        keyOf("leave", 0),
        Move.NO_GROUP,
        Kind.RISK,
        Mention.DATA,
        now -> new PlayerMoves(now).leaving());
    picker.able().stream()
        .filter(unit -> unit.owner().slot() == Players.NEUTRAL_PASSIVE)
        .limit(MAX_PLACES)
        .forEach(
            unit -> {
              Area beside = Area.around(unit.x(), unit.y(), BESIDE);
              add(
                  keyOf("neutral", unit.birth()),
                  keyOf("neutral", 0),
                  Kind.CONTROL,
                  vocabulary.mentionOf(unit.typeId()),
                  now -> UnitMoves.move(now.walker(), now.point(beside)));
            });
    picker.world().engine().entities().all(RECT).stream()
        .limit(MAX_PLACES)
        .forEach(
            rect -> {
              Area area = ((Rect) rect).area();
              add(
                  keyOf("rect", rect.birth()),
                  keyOf("rect", 0),
                  Kind.THING,
                  Mention.DATA,
                  now -> UnitMoves.move(now.walker(), now.point(area)));
            });
  }

  private void addVisit(
      String what, int id, Kind kind, Function<ArgumentPicker, List<Wish>> visit) {
    stops.computeIfAbsent(
        keyOf(what, id),
        key -> new Stop(key, keyOf(what, 0), kind, vocabulary.mentionOf(id), visit));
  }

  private void add(
      long key,
      long group,
      Kind kind,
      Mention mention,
      Function<ArgumentPicker, @Nullable Input> input) {
    stops.putIfAbsent(key, new Stop(key, group, kind, mention, now -> List.of(Wish.of(input))));
  }

  private static long keyOf(String what, long which) {
    return Fingerprint.mix(what.hashCode(), which);
  }
}
