package lockstep.emulator.natives.model.ui;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import lockstep.emulator.natives.Call;
import lockstep.emulator.natives.Models;
import lockstep.emulator.natives.model.common.LocalAnswers;
import lockstep.emulator.natives.model.store.PreloadNatives;
import lockstep.emulator.state.Constant;
import lockstep.emulator.state.Entity;
import lockstep.emulator.state.Field;
import lockstep.emulator.state.Fingerprint;
import lockstep.emulator.world.local.ObjectTexts;
import lockstep.emulator.world.unit.Ability;
import lockstep.emulator.world.unit.Unit;
import lockstep.emulator.world.unit.Widget;
import lockstep.lua.value.Text;
import org.luaj.vm2.LuaValue;

/** Names, tooltips and icons: what this client stored, or else what its language gives. */
public final class NameNatives {
  private static final Field TEXT = Field.unshared("text", LuaValue.NIL);
  private static final String ICON = "icon";
  private static final String PROPER_NAME = "proper name";
  private static final Pattern GAME_STRING_KEY = Pattern.compile("[A-Z][A-Z0-9_]++");

  /** The string fields that other natives read and write too. */
  private static final Map<String, String> ASPECTS =
      Map.of(
          "UNIT_SF_NAME",
          ObjectTexts.NAME,
          "ABILITY_SF_NAME",
          ObjectTexts.NAME,
          "UNIT_SF_PROPER_NAMES",
          PROPER_NAME,
          "ABILITY_SLF_ICON_NORMAL",
          ICON);

  private NameNatives() {}

  public static void define(Models models) {
    models.answer("GetObjectName", call -> original(call.integer(0), ObjectTexts.NAME, call));
    models.answer("GetLocalizedString", NameNatives::localize);
    models.answer(
        "GetLocalizedHotkey",
        call ->
            isGameString(call)
                ? 'A'
                    + Math.floorMod(
                        LocalAnswers.language(call).number() + Fingerprint.of(call.text(0)), 26)
                : 0);
    models.answer("BlzGetLocale", call -> LocalAnswers.language(call).code());
    defineWidgets(models);
    for (String aspect :
        List.of("", "Activated", "Extended", "ActivatedExtended", "Research", "ResearchExtended")) {
      defineOfType(models, aspect + "Tooltip", aspect + "Tooltip");
    }
    defineOfType(models, "Icon", ICON);
    defineOfType(models, "ActivatedIcon", ICON);
    defineStringField(models, "UnitStringField", Unit.class, Unit::typeId);
    defineStringField(models, "AbilityStringField", Ability.class, Ability::typeId);
    defineStringField(models, "AbilityStringLevelField", Ability.class, Ability::typeId);
  }

  private static void defineWidgets(Models models) {
    defineOfWidget(models, "GetUnitName", "BlzSetUnitName", ObjectTexts.NAME);
    defineOfWidget(models, "GetHeroProperName", "BlzSetHeroProperName", PROPER_NAME);
    defineOfWidget(models, "GetItemName", "BlzSetItemName", ObjectTexts.NAME);
    defineOfWidget(models, "BlzGetItemIconPath", "BlzSetItemIconPath", ICON);
    for (String aspect : List.of("Description", "Tooltip", "ExtendedTooltip")) {
      defineOfWidget(models, "BlzGetItem" + aspect, "BlzSetItem" + aspect, aspect);
    }
    models.answer(
        Widget.class,
        "GetDestructableName",
        (widget, call) -> original(widget.typeId(), ObjectTexts.NAME, call));
  }

  private static void defineOfWidget(Models models, String getter, String setter, String aspect) {
    Field field = fieldOf(aspect);
    models.act(
        Widget.class, setter, (widget, call) -> widget.set(field, LocalAnswers.resolved(call, 1)));
    models.answer(
        Widget.class,
        getter,
        (widget, call) ->
            LocalAnswers.storedOr(
                widget, field, call, unset -> original(widget.typeId(), aspect, call)));
  }

  /** A text of every object of one type. Tooltips have a level as their last argument. */
  private static void defineOfType(Models models, String suffix, String aspect) {
    Field field = fieldOf(suffix);
    Function<Call, Field> keyed =
        call ->
            field.at(call.value(0)).at(aspect.equals(ICON) ? 0 : call.integer(call.count() - 1));
    models.act(
        "BlzSetAbility" + suffix,
        call -> call.entities().game().set(keyed.apply(call), LocalAnswers.resolved(call, 1)));
    models.answer(
        "BlzGetAbility" + suffix,
        call -> {
          Field text = keyed.apply(call);
          PreloadNatives.deliverOldContent(text, call);
          return LocalAnswers.storedOr(
              call.entities().game(), text, call, unset -> original(call.integer(0), aspect, call));
        });
  }

  private static <E extends Entity> void defineStringField(
      Models models, String suffix, Class<E> kind, ToIntFunction<E> typeOf) {
    Function<Call, Field> keyed =
        call ->
            suffix.contains("Level")
                ? fieldOf(aspectOf(call)).at(call.value(2))
                : fieldOf(aspectOf(call));
    models.answer(
        kind,
        "BlzSet" + suffix,
        (owner, call) -> {
          owner.set(keyed.apply(call), LocalAnswers.resolved(call, call.count() - 1));
          return true;
        });
    models.answer(
        kind,
        "BlzGet" + suffix,
        (owner, call) -> {
          String aspect = aspectOf(call);
          boolean known = ASPECTS.containsValue(aspect) || aspect.contains("TOOLTIP");
          return LocalAnswers.storedOr(
              owner,
              keyed.apply(call),
              call,
              unset -> known ? original(typeOf.applyAsInt(owner), aspect, call) : null);
        });
  }

  private static String aspectOf(Call call) {
    Constant field = call.constant(1);
    return field == null ? "" : ASPECTS.getOrDefault(field.name(), field.name());
  }

  private static Field fieldOf(String aspect) {
    return TEXT.at(Text.of(aspect));
  }

  private static String original(int rawcode, String aspect, Call call) {
    if (aspect.equals(PROPER_NAME) && !Character.isUpperCase(rawcode >>> 24)) {
      return "";
    }
    return aspect.equals(ICON)
        ? ObjectTexts.icon(rawcode)
        : ObjectTexts.of(rawcode, aspect, () -> LocalAnswers.language(call));
  }

  /** The map's own strings are the same everywhere, and text that is no key comes back as it is. */
  private static Object localize(Call call) {
    return isGameString(call)
        ? LocalAnswers.language(call).word(call.text(0))
        : LocalAnswers.resolved(call, 0);
  }

  private static boolean isGameString(Call call) {
    return GAME_STRING_KEY.matcher(call.text(0)).matches() && !call.text(0).startsWith("TRIGSTR_");
  }
}
