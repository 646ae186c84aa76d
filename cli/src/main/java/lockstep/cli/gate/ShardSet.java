package lockstep.cli.gate;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Problem;

/**
 * Decides whether runs belong together. Whole runs may differ in their settings, and so may whole
 * sets of shards. What a report does not say is taken to agree.
 */
record ShardSet(List<Run> runs) {
  void requireOneMap() {
    long scripts =
        runs.stream()
            .map(run -> run.report().coverage().source().script())
            .filter(script -> !script.isEmpty())
            .distinct()
            .count();
    if (scripts > 1) {
      throw new CannotJudge(
          "the reports come from different maps, or different builds of one; give every shard the same build");
    }
  }

  /**
   * A problem for each shard that is missing.
   *
   * @throws CannotJudge if a shard with other settings is offered in its place
   */
  List<Problem> missing() {
    boolean mixed =
        runs.stream().filter(Run::hasPlayed).map(ShardSet::lobbyOf).distinct().count() > 1;
    Set<Problem> missing = new LinkedHashSet<>();
    for (Run run : runs) {
      for (int index = 1; index <= run.shard().count(); index++) {
        Shard shard = new Shard(index, run.shard().count());
        List<Run> offered = runs.stream().filter(other -> other.shard().equals(shard)).toList();
        if (offered.stream().noneMatch(other -> areAlike(run, other))) {
          offered.forEach(other -> requireSameSettings(run, other));
          String which = mixed && run.hasPlayed() ? " with " + lobbyOf(run) : "";
          missing.add(new Problem("the report of shard " + shard + which + " is missing", null));
        }
      }
    }
    return List.copyOf(missing);
  }

  private static void requireSameSettings(Run one, Run other) {
    Optional<String> name = difference(one, other);
    if (name.isPresent()) {
      throw new CannotJudge(
          "the shards were run with different settings: '%s' is %s in shard %s and %s in shard %s; run every shard alike"
              .formatted(
                  name.get(),
                  one.settings().get(name.get()),
                  one.shard(),
                  other.settings().get(name.get()),
                  other.shard()));
    }
  }

  private static boolean areAlike(Run one, Run other) {
    return !one.hasPlayed()
        || !other.hasPlayed()
        || (lobbyOf(one).equals(lobbyOf(other)) && difference(one, other).isEmpty());
  }

  private static Optional<String> difference(Run one, Run other) {
    return one.settings().entrySet().stream()
        .filter(
            setting ->
                !setting
                    .getValue()
                    .equals(other.settings().getOrDefault(setting.getKey(), setting.getValue())))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static String lobbyOf(Run run) {
    Effort effort = run.report().effort();
    return "seed " + effort.seed() + " and " + effort.clients() + " clients";
  }
}
