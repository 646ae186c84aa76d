package lockstep.lua.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Compares a table with a Java map under seeded random operations. */
class TablePropertyTest {
  private static final List<KeyOrder> ORDERS =
      List.of(
          KeyOrder.INSERTION,
          new ByText(true),
          new ByText(false),
          new ByHash(true),
          new ByHash(false));

  private final Table table = new Table();
  private final Map<LuaValue, LuaValue> model = new LinkedHashMap<>();
  private final List<Table> objects = IntStream.range(0, 8).mapToObj(i -> new Table(i, i)).toList();
  private Random random;
  private int range;

  static IntStream seeds() {
    return IntStream.range(0, 30);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void behavesLikeTheModel(int seed) {
    random = new Random(seed);
    range = 4 << (seed % 6);
    for (int round = 0; round < 30; round++) {
      int removalPercent = random.nextInt(100);
      for (int i = random.nextInt(range); i >= 0; i--) {
        change(removalPercent);
      }
      checkContents();
      KeyOrder order = ORDERS.get(random.nextInt(4) == 0 ? random.nextInt(5) : seed % 5);
      checkOrder(order);
      checkLoopThatChanges(order, random.nextBoolean());
      checkNextWhileClearing(order);
    }
  }

  private LuaValue randomKey() {
    int n = random.nextInt(range);
    return switch (random.nextInt(10)) {
      case 0, 1, 2 -> LuaValue.valueOf(n - 1);
      case 3, 4, 5 -> LuaValue.valueOf(run() + 1);
      case 6 -> LuaFloat.of(n + 0.5f);
      case 7 -> n % 3 == 0 ? LuaValue.valueOf(n % 2 == 0) : objects.get(n % objects.size());
      default -> Text.of("a path that is long enough".repeat(n % 3) + n);
    };
  }

  private void change(int removalPercent) {
    set(
        randomKey(),
        random.nextInt(100) < removalPercent ? LuaValue.NIL : LuaValue.valueOf(random.nextInt()));
  }

  private void set(LuaValue key, LuaValue value) {
    boolean isNew;
    if (key instanceof LuaString name && random.nextBoolean()) {
      isNew = (!value.isnil() && table.addIfSimple(name, value)) || table.putField(name, value);
    } else {
      isNew =
          table.put(
              key.isinttype() && random.nextBoolean() ? LuaFloat.of(key.tofloat()) : key, value);
    }
    assertThat(isNew).isEqualTo(!value.isnil() && !model.containsKey(key));
    model.compute(key, (unused, old) -> value.isnil() ? null : value);
  }

  private int run() {
    int run = 0;
    while (model.containsKey(LuaValue.valueOf(run + 1))) {
      run++;
    }
    return run;
  }

  private void checkContents() {
    Map<LuaValue, LuaValue> listed = new HashMap<>();
    table.forEachEntry(listed::put);
    assertThat(listed).isEqualTo(model);
    assertThat(table.count()).isEqualTo(model.size());
    assertThat(table.hasObjectKey()).isEqualTo(model.keySet().stream().anyMatch(LuaValue::istable));
    for (int i = 0; i < 20; i++) {
      LuaValue key = randomKey();
      assertThat(key instanceof LuaString name ? table.field(name) : table.find(key))
          .isEqualTo(model.get(key));
    }
    int border = table.rawlen();
    assertThat(border == 0 || model.containsKey(LuaValue.valueOf(border))).isTrue();
    assertThat(model).doesNotContainKey(LuaValue.valueOf(border + 1));
  }

  private void checkOrder(KeyOrder order) {
    // A new key ends the hold that earlier calls of next have on the length of the run.
    set(LuaValue.valueOf(-2), LuaValue.NIL);
    set(LuaValue.valueOf(-2), LuaValue.TRUE);
    List<LuaValue> expected = new ArrayList<>();
    table.forEachEntry((key, value) -> expected.add(key));
    int run = order.keepsSequence() ? run() : 0;
    expected.subList(run, expected.size()).sort((a, b) -> order.compare(a, 0, b, 0));
    List<LuaValue> visited = new ArrayList<>();
    for (Cursor cursor = table.traverse(order); cursor.advance(); ) {
      visited.add(cursor.key());
    }
    assertThat(visited).isEqualTo(expected);
    for (int i = 0; i < run; i++) {
      assertThat(visited.get(i)).isEqualTo(LuaValue.valueOf(i + 1));
    }
    int from = random.nextInt(expected.size());
    expected.add(LuaValue.NIL);
    assertThat(table.next(LuaValue.NIL, 0, unused -> order).arg1()).isEqualTo(expected.get(0));
    assertThat(nextFromScratch(expected.get(from), order)).isEqualTo(expected.get(from + 1));
  }

  /** Calls {@code next} with a key, after pushing out the cursors that earlier rounds left. */
  private LuaValue nextFromScratch(LuaValue key, KeyOrder order) {
    for (int i = 0; i < 5; i++) {
      table.next(table.next(LuaValue.NIL, 0, unused -> order).arg1(), 0, unused -> order);
    }
    return table.next(key, 0, unused -> order).arg1();
  }

  private void checkLoopThatChanges(KeyOrder order, boolean adds) {
    Set<LuaValue> due = new HashSet<>(model.keySet());
    Set<LuaValue> visited = new HashSet<>();
    for (Cursor cursor = table.traverse(order); cursor.advance(); ) {
      assertThat(cursor.value()).isEqualTo(model.get(cursor.key()));
      assertThat(visited.add(cursor.key())).as("first visit of %s", cursor.key()).isTrue();
      if (random.nextInt(3) == 0) {
        change(adds ? 30 : 100);
        due.retainAll(model.keySet());
        table.traverse(ORDERS.get(random.nextInt(ORDERS.size()))).advance();
      }
    }
    assertThat(visited.containsAll(due)).isTrue();
  }

  private void checkNextWhileClearing(KeyOrder order) {
    Set<LuaValue> visited = new HashSet<>();
    LuaValue key = table.next(LuaValue.NIL, 0, unused -> order).arg1();
    while (!key.isnil()) {
      assertThat(model.containsKey(key) && visited.add(key)).isTrue();
      if (random.nextInt(8) == 0) {
        set(random.nextBoolean() ? key : randomKey(), LuaValue.NIL);
      }
      key =
          random.nextInt(4) == 0
              ? nextFromScratch(key, order)
              : table.next(key, 0, unused -> order).arg1();
    }
    assertThat(visited.containsAll(model.keySet())).isTrue();
  }

  private record ByText(boolean keepsSequence) implements KeyOrder {
    @Override
    public int compare(LuaValue a, int insertionA, LuaValue b, int insertionB) {
      return Text.decode(b).compareTo(Text.decode(a));
    }
  }

  private record ByHash(boolean keepsSequence) implements KeyOrder.Ranked {
    @Override
    public long rank(LuaValue key, int insertion) {
      return Text.decode(key).hashCode() * 0x9E3779B97F4A7C15L;
    }
  }
}
