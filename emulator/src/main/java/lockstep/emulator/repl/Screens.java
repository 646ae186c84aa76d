package lockstep.emulator.repl;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lockstep.emulator.match.Match;

/** Gathers what the clients print and are shown. */
final class Screens {
  /** An endless loop that prints must not fill the memory. */
  private static final int MAX_LINES = 1000;

  private static final int MAX_LINE_CHARS = 10_000;

  private final Match match;
  private final Map<Integer, List<String>> lines = new TreeMap<>();

  Screens(Match match) {
    this.match = match;
    match.clients().forEach(client -> client.watchScreen(text -> add(client.index(), text)));
  }

  /** What has come since the last call. */
  List<ClientText> drain() {
    if (lines.isEmpty()) {
      return List.of();
    }
    match.playing().forEach(client -> lines.putIfAbsent(client.index(), List.of()));
    List<ClientText> merged = ClientText.merge(lines);
    lines.clear();
    return merged;
  }

  private void add(int client, String text) {
    List<String> held = lines.computeIfAbsent(client, key -> new ArrayList<>());
    if (held.size() < MAX_LINES) {
      held.add(text.length() > MAX_LINE_CHARS ? text.substring(0, MAX_LINE_CHARS) + "..." : text);
    } else if (held.size() == MAX_LINES) {
      held.add("... (only " + MAX_LINES + " lines are shown at a time)");
    }
  }
}
