package lockstep.lua.synced;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

final class SyncedMapTest {
  @Test
  void isAnOrdinaryMap() {
    SyncedMap<String, Integer> gold = SyncedMap.natural();
    gold.putAll(Map.of("Zed", 5, "Ann", 3, "Bob", 0));
    gold.merge("Ann", 10, Integer::sum);
    gold.values().removeIf(amount -> amount == 0);

    assertThat(gold).isEqualTo(Map.of("Ann", 13, "Zed", 5)).hasToString("{Ann=13, Zed=5}");
    assertThatNullPointerException().isThrownBy(() -> gold.put(null, 1));
  }

  @Test
  void setKeepsTiedValuesApartAndInInsertionOrder() {
    SyncedSet<String> names = new SyncedSet<>(Comparator.comparing(String::length));
    names.addAll(List.of("Thrall", "Zed", "Ann", "Zed"));

    assertThat(names).containsExactly("Zed", "Ann", "Thrall");
    assertThat(names.remove("Zed")).isTrue();
    assertThat(names.add("Zed")).isTrue();
    assertThat(names).containsExactly("Ann", "Zed", "Thrall");
  }

  @Test
  void setMayChangeInALoop() {
    SyncedSet<Integer> numbers = SyncedSet.natural();
    numbers.addAll(List.of(3, 1, 2));
    List<Integer> seen = new ArrayList<>();
    for (Iterator<Integer> loop = numbers.iterator(); loop.hasNext(); ) {
      seen.add(loop.next());
      numbers.remove(2);
      numbers.add(4);
    }

    assertThat(seen).containsExactly(1, 3);
    assertThat(numbers).containsExactly(1, 3, 4);
  }

  @Test
  void agreesWithAModelUnderRandomOperations() {
    for (int seed = 0; seed < 30; seed++) {
      Trial trial = new Trial(new Random(seed), SyncedMap.natural(), new TreeMap<>());
      for (int step = 0; step < 200; step++) {
        trial.act(0);
      }
    }
  }

  private record Trial(
      Random random, SyncedMap<Integer, Integer> map, Map<Integer, Integer> model) {
    void act(int depth) {
      int choice = random.nextInt(40);
      Integer key = random.nextInt(16);
      if (choice < 20) {
        Integer value = choice < 2 ? null : random.nextInt(1000);
        assertThat(map.put(key, value)).isEqualTo(model.put(key, value));
      } else if (choice < 34) {
        assertThat(map.remove(key)).isEqualTo(model.remove(key));
      } else if (choice == 34) {
        map.clear();
        model.clear();
      } else if (depth < 2) {
        loop(depth);
      }
      assertThat(map.equals(model) && model.equals(map)).as("same contents").isTrue();
    }

    void loop(int depth) {
      Iterator<Map.Entry<Integer, Integer>> entries = map.entrySet().iterator();
      for (Integer key : List.copyOf(model.keySet())) {
        if (model.containsKey(key)) {
          Map.Entry<Integer, Integer> entry = entries.next();
          assertThat(entry.getKey()).isEqualTo(key);
          assertThat(entry.getValue()).isEqualTo(model.get(key));
          act(depth + 1);
        }
      }
      assertThat(entries.hasNext()).isFalse();
    }
  }
}
