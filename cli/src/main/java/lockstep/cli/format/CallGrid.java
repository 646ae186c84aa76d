package lockstep.cli.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lockstep.cli.text.Phrases;
import lockstep.emulator.report.Timeline;

/**
 * The clients' calls as a table. Clients that did the same share a column, and calls that all made
 * share a row.
 */
record CallGrid(List<String> headings, List<Row> rows) {
  /** For each column, its call or nothing. */
  record Row(double time, List<Optional<Timeline.Call>> cells) {}

  static CallGrid of(Timeline timeline) {
    Map<List<Timeline.Call>, List<Timeline.Lane>> columns = new LinkedHashMap<>();
    timeline
        .lanes()
        .forEach(
            lane -> columns.computeIfAbsent(lane.calls(), unused -> new ArrayList<>()).add(lane));
    List<List<Timeline.Call>> pending = new ArrayList<>();
    columns.keySet().forEach(calls -> pending.add(new ArrayList<>(calls)));
    List<Row> rows = new ArrayList<>();
    while (pending.stream().anyMatch(calls -> !calls.isEmpty())) {
      rows.add(takeRow(pending));
    }
    return new CallGrid(columns.values().stream().map(CallGrid::heading).toList(), rows);
  }

  private static String heading(List<Timeline.Lane> lanes) {
    return Phrases.numbered("client", lanes.stream().map(Timeline.Lane::client).toList())
        + " ("
        + Phrases.numbered("player", lanes.stream().map(Timeline.Lane::player).toList())
        + ")";
  }

  /** Takes the earliest call that no column has further ahead, so that shared calls line up. */
  private static Row takeRow(List<List<Timeline.Call>> pending) {
    Timeline.Call lead =
        pending.stream()
            .filter(calls -> !calls.isEmpty())
            .map(calls -> calls.get(0))
            .min(
                Comparator.comparingDouble(Timeline.Call::time)
                    .thenComparing(call -> isAhead(call, pending)))
            .orElseThrow();
    List<Optional<Timeline.Call>> cells = new ArrayList<>();
    for (List<Timeline.Call> calls : pending) {
      boolean joins = !calls.isEmpty() && sameStep(calls.get(0), lead);
      cells.add(joins ? Optional.of(calls.remove(0)) : Optional.empty());
    }
    return new Row(lead.time(), cells);
  }

  private static boolean isAhead(Timeline.Call call, List<List<Timeline.Call>> pending) {
    return pending.stream()
        .anyMatch(
            calls ->
                !calls.isEmpty()
                    && !sameStep(calls.get(0), call)
                    && calls.stream().anyMatch(later -> sameStep(later, call)));
  }

  private static boolean sameStep(Timeline.Call one, Timeline.Call other) {
    return one.time() == other.time() && one.position().equals(other.position());
  }
}
