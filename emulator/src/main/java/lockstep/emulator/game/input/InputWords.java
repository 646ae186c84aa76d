package lockstep.emulator.game.input;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lockstep.emulator.core.packaged.PackagedFile;
import lockstep.emulator.core.state.Constant;
import lockstep.emulator.core.state.ObjectId;
import lockstep.emulator.core.state.Rawcode;
import lockstep.emulator.game.world.local.ObjectTexts;
import lockstep.emulator.game.world.unit.OrderNames;
import lockstep.emulator.map.objects.ObjectData;
import lockstep.emulator.map.objects.ObjectKind;
import lockstep.emulator.map.objects.ObjectType;
import lockstep.lua.value.Text;

/**
 * Says an input in a player's words: {@code Red's Wyvern Tower (unit#80) attacks Ghoul (unit#95)}.
 */
public final class InputWords {
  /**
   * For each kind, a sentence. A name in braces is an argument, and {@code {flag?yes:no}} a choice.
   * What stands in brackets is said only if its arguments were given.
   */
  private static final Map<String, String> SENTENCES =
      new PackagedFile(InputWords.class, "sentences.tsv")
          .text()
          .lines()
          .map(line -> line.split("\t"))
          .collect(Collectors.toUnmodifiableMap(cells -> cells[0], cells -> cells[1]));

  private static final Pattern OPTIONAL = Pattern.compile("\\[([^{]*\\{(\\w+)[^]]*)]");
  private static final Pattern ARGUMENT = Pattern.compile("\\{(\\w+)(?:\\?([^:]*):([^}]*))?}");
  private static final Pattern MARKUP = Pattern.compile("(?i)\\|(c[0-9a-f]{8}|r|n.*)");
  private static final List<String> NAME_FIELDS = List.of("unam", "anam", "bnam", "gnam", "ftip");
  private static final List<String> COLOURS =
      List.of(
          ("Red,Blue,Teal,Purple,Yellow,Orange,Green,Pink,Gray,Light Blue,Dark Green,Brown,Maroon,"
                  + "Navy,Turquoise,Violet,Wheat,Peach,Mint,Lavender,Coal,Snow,Emerald,Peanut,"
                  + "Neutral Hostile,Neutral Victim,Neutral Extra,Neutral Passive")
              .split(",", -1));

  private final InputNote note;
  private final Input input;
  private final ObjectData objects;

  private InputWords(InputNote note, ObjectData objects) {
    this.note = note;
    this.input = note.input();
    this.objects = objects;
  }

  public static String of(InputNote note, ObjectData objects) {
    String sentence = SENTENCES.get(note.input().kind().name());
    return sentence == null
        ? note.input().describe()
        : new InputWords(note, objects).fill(sentence);
  }

  private String fill(String sentence) {
    String given =
        OPTIONAL
            .matcher(sentence)
            .replaceAll(part -> input.arguments().containsKey(part.group(2)) ? "$1" : "");
    return ARGUMENT
        .matcher(given)
        .replaceAll(
            part ->
                Matcher.quoteReplacement(
                    part.group(2) == null
                        ? argument(part.group(1))
                        : part.group(input.flag(part.group(1)) ? 2 : 3)));
  }

  private String argument(String name) {
    Object value = Objects.requireNonNull(input.get(name));
    return switch (input.kind().parameter(name).type()) {
      case PLAYER -> COLOURS.get((Integer) value);
      case OBJECT ->
          note.lookOf((ObjectId) value)
              .map(this::nameOf)
              .filter(look -> !look.isEmpty())
              .map(look -> look + " (" + value + ")")
              .orElse(value.toString());
      case ID -> id((Integer) value);
      case CONSTANT -> ((Constant) value).name();
      case TEXT -> "\"" + value + "\"";
      case NUMBER -> value.toString().replaceFirst("\\.0$", "");
      case INTEGER, BOOLEAN -> value.toString();
    };
  }

  private String nameOf(Look look) {
    if (look.typeId() == 0) {
      return look.label().isEmpty() ? "" : '"' + plain(look.label()) + '"';
    }
    return (look.owner() < 0 ? "" : COLOURS.get(look.owner()) + "'s ")
        + nameOf(look.typeId()).orElseGet(() -> Claims.code(look.typeId()));
  }

  private String id(int id) {
    if (!Rawcode.looksLikeOne(id)) {
      String order = Text.decode(OrderNames.name(id));
      return order.isEmpty() ? String.valueOf(id) : order;
    }
    return nameOf(id).map(name -> name + " (" + Claims.code(id) + ")").orElse(Claims.code(id));
  }

  private Optional<String> nameOf(int rawcode) {
    ObjectType type =
        objects.type(Objects.requireNonNullElse(objects.kindOf(rawcode), ObjectKind.UNIT), rawcode);
    return NAME_FIELDS.stream()
        .map(field -> type.value(Rawcode.of(field), field.equals("gnam") ? 1 : 0))
        .flatMap(value -> value instanceof String name ? Stream.of(plain(name)) : Stream.empty())
        .filter(name -> !name.isEmpty())
        .findFirst()
        .or(() -> ObjectTexts.englishName(type.baseId()));
  }

  private static String plain(String text) {
    return MARKUP.matcher(text).replaceAll("").strip();
  }
}
