package lockstep.emulator.repl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A text, and who has it.
 *
 * @param clients the clients' indexes, or none if every client that is still in the match has it
 */
public record ClientText(List<Integer> clients, String text) {
  /** One for each different text, from the text of each client. */
  static List<ClientText> group(Map<Integer, String> byClient) {
    return alike(byClient).entrySet().stream()
        .map(
            group ->
                new ClientText(
                    group.getValue().size() == byClient.size() ? List.of() : group.getValue(),
                    group.getKey()))
        .toList();
  }

  /**
   * From the lines of each client. Lines that all have are given once, unless the clients have them
   * in different orders: then that is the news, and each client's are given in full.
   */
  static List<ClientText> merge(Map<Integer, List<String>> byClient) {
    Map<List<String>, List<Integer>> groups = alike(byClient);
    Set<String> common = new HashSet<>(groups.keySet().stream().findFirst().orElse(List.of()));
    groups.keySet().forEach(lines -> common.retainAll(new HashSet<>(lines)));
    if (groups.keySet().stream()
            .map(lines -> lines.stream().filter(common::contains).toList())
            .distinct()
            .count()
        > 1) {
      common.clear();
    }
    Map<List<Integer>, Deque<String>> rests = new LinkedHashMap<>();
    groups.forEach((lines, clients) -> rests.put(clients, new ArrayDeque<>(lines)));
    List<ClientText> merged = new ArrayList<>();
    while (rests.values().stream().anyMatch(rest -> !rest.isEmpty())) {
      rests.forEach(
          (clients, rest) -> {
            while (!rest.isEmpty() && !common.contains(rest.element())) {
              merged.add(new ClientText(clients, rest.remove()));
            }
          });
      rests.values().stream().map(Deque::poll).filter(Objects::nonNull).toList().stream()
          .findFirst()
          .ifPresent(line -> merged.add(new ClientText(List.of(), line)));
    }
    return merged;
  }

  private static <T> Map<T, List<Integer>> alike(Map<Integer, T> byClient) {
    Map<T, List<Integer>> groups = new LinkedHashMap<>();
    byClient.forEach(
        (client, value) -> groups.computeIfAbsent(value, key -> new ArrayList<>()).add(client));
    return groups;
  }
}
