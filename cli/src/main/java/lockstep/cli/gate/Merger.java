package lockstep.cli.gate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Effect;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import lockstep.emulator.report.Rule;
import org.jspecify.annotations.Nullable;

/** Joins runs of one map into the run that a single machine would have reported. */
public final class Merger {
  private record Cause(Rule rule, String file, int line, int excerptColumn) {}

  private record Spot(Position position, String what) {}

  /** The finding that speaks for a cause: an error before a warning, then the earliest. */
  private static final Comparator<Finding> BEST =
      Comparator.comparing(Finding::severity)
          .thenComparing(finding -> !finding.certain())
          .thenComparingDouble(finding -> finding.effect().time());

  private Merger() {}

  /** The order of the runs does not matter, and one that is given twice counts once. */
  public static Run merge(List<Run> given) {
    List<Run> runs =
        given.stream()
            .distinct()
            .sorted(
                Comparator.comparingLong((Run run) -> run.report().effort().seed())
                    .thenComparingInt(run -> run.shard().index()))
            .toList();
    List<Report> reports = runs.stream().map(Run::report).toList();
    Report merged =
        new Report(
            findings(all(reports, Report::findings)),
            new Coverage(
                items(all(reports, report -> report.coverage().callbacks())),
                items(all(reports, report -> report.coverage().sites()))),
            all(reports, Report::approximated).stream().sorted().toList(),
            all(reports, Report::problems),
            all(reports, Report::notes),
            effort(reports.stream().map(Report::effort).toList()));
    return new Run(merged, Shard.WHOLE, gate(runs)).withProblems(missingShards(runs));
  }

  private static <T> List<T> all(List<Report> reports, Function<Report, List<T>> part) {
    return reports.stream().flatMap(report -> part.apply(report).stream()).distinct().toList();
  }

  private static List<Finding> findings(List<Finding> findings) {
    Map<Cause, List<Finding>> byCause = new LinkedHashMap<>();
    for (Finding finding : findings) {
      Position position = finding.cause().position();
      // A minified script has all its causes on one line, where only the column tells them apart.
      Cause cause =
          new Cause(finding.rule(), position.file(), position.line(), position.textColumn());
      byCause.computeIfAbsent(cause, unused -> new ArrayList<>()).add(finding);
    }
    return byCause.values().stream().map(Merger::joined).toList();
  }

  private static Finding joined(List<Finding> sameCause) {
    Finding best = Collections.min(sameCause, BEST);
    Stream<Effect> all =
        sameCause.stream()
            .flatMap(finding -> finding.effects().stream())
            .sorted(Comparator.comparingDouble(Effect::time));
    return best.withEffects(
        Occurrence.distinct(Stream.concat(Stream.of(best.effect()), all).toList()));
  }

  private static List<Coverage.Item> items(List<Coverage.Item> items) {
    Map<Spot, Coverage.Item> bySpot = new LinkedHashMap<>();
    items.forEach(
        item ->
            bySpot.merge(
                new Spot(item.position(), item.what()),
                item,
                (old, next) -> old.reached() ? old : next));
    return List.copyOf(bySpot.values());
  }

  private static Effort effort(List<Effort> efforts) {
    return new Effort(
        efforts.stream().mapToInt(Effort::matches).sum(),
        efforts.stream().mapToInt(Effort::clients).max().orElse(0),
        efforts.stream().mapToDouble(Effort::gameSeconds).sum(),
        efforts.stream()
            .filter(effort -> effort.matches() > 0)
            .mapToLong(Effort::seed)
            .findFirst()
            .orElse(0));
  }

  /** A run that failed before it had read its settings has no gate, and no say in this. */
  private static @Nullable Gate gate(List<Run> runs) {
    List<Optional<Gate>> gates =
        runs.stream()
            .filter(run -> !GateResult.of(run).neverStarted())
            .map(run -> Optional.ofNullable(run.gate()))
            .distinct()
            .toList();
    if (gates.size() > 1) {
      throw new CannotJudge(
          "the reports come from different commands, baselines or coverage minimums; run every shard alike");
    }
    return gates.isEmpty() ? null : gates.get(0).orElse(null);
  }

  /** Shards complete each other only if they have the same seed and clients. */
  private static List<Problem> missingShards(List<Run> runs) {
    boolean mixed =
        runs.stream().filter(Merger::hasPlayed).map(Merger::lobbyOf).distinct().count() > 1;
    Set<Problem> missing = new LinkedHashSet<>();
    for (Run run : runs) {
      for (int index = 1; index <= run.shard().count(); index++) {
        Shard shard = new Shard(index, run.shard().count());
        if (runs.stream().noneMatch(other -> other.shard().equals(shard) && areAlike(run, other))) {
          String which = mixed && hasPlayed(run) ? " with " + lobbyOf(run) : "";
          missing.add(new Problem("the report of shard " + shard + which + " is missing", null));
        }
      }
    }
    return List.copyOf(missing);
  }

  private static boolean areAlike(Run one, Run other) {
    return !hasPlayed(one) || !hasPlayed(other) || lobbyOf(one).equals(lobbyOf(other));
  }

  private static boolean hasPlayed(Run run) {
    return run.report().effort().matches() > 0;
  }

  private static String lobbyOf(Run run) {
    Effort effort = run.report().effort();
    return "seed " + effort.seed() + " and " + effort.clients() + " clients";
  }
}
