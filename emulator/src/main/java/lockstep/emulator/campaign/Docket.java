package lockstep.emulator.campaign;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.diagnosis.Places;
import lockstep.emulator.report.Effect;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Place;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Rule;
import lockstep.emulator.source.Sources;
import org.jspecify.annotations.Nullable;

/** The desyncs of a run: one finding for each cause, however many matches and effects showed it. */
final class Docket {
  private final Sources sources;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Set<String> ignored = new HashSet<>();

  /** One cause. Its first diagnosis gives it its headline, timeline and replay. */
  private static final class Entry {
    final Map<String, Effect> effects = new LinkedHashMap<>();
    Finding finding;
    @Nullable Diagnosis unshrunk;

    Entry(Finding finding) {
      this.finding = finding;
    }
  }

  Docket(Sources sources) {
    this.sources = sources;
  }

  void add(Diagnosis diagnosis) {
    Finding found = diagnosis.finding();
    String key = found.rule() + " " + Places.lineOf(found.cause().position());
    List<Effect> effects = kept(found);
    found.effects().stream()
        .filter(effect -> !effects.contains(effect))
        .forEach(effect -> ignored.add(key + keyOf(effect)));
    if (effects.isEmpty()) {
      return;
    }
    Entry entry = entries.computeIfAbsent(key, absent -> new Entry(found));
    if (entry.effects.isEmpty() || (found.certain() && !entry.finding.certain())) {
      entry.finding = found.withEffects(effects);
      entry.unshrunk = diagnosis;
    }
    effects.forEach(effect -> entry.effects.putIfAbsent(keyOf(effect), effect));
  }

  /** The work of giving each new finding its replay. The jobs may run at the same time. */
  List<Callable<Finding>> replayJobs(Function<Diagnosis, Finding> reproduce) {
    List<Callable<Finding>> jobs = new ArrayList<>();
    for (Entry entry : entries.values()) {
      Diagnosis diagnosis = entry.unshrunk;
      entry.unshrunk = null;
      if (diagnosis != null) {
        jobs.add(
            () -> {
              Finding shown = reproduce.apply(diagnosis);
              List<Effect> effects = kept(shown);
              entry.finding =
                  shown.withEffects(effects.isEmpty() ? entry.finding.effects() : effects);
              return entry.finding;
            });
      }
    }
    return jobs;
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (Entry entry : entries.values()) {
      Effect first = entry.finding.effect();
      Map<String, Effect> effects = new LinkedHashMap<>();
      effects.put(keyOf(first), first);
      entry.effects.forEach(effects::putIfAbsent);
      findings.add(entry.finding.withEffects(List.copyOf(effects.values())));
    }
    return findings;
  }

  /** How many effects comments set aside. */
  int ignoredCount() {
    return ignored.size();
  }

  List<Effect> kept(Finding finding) {
    return finding.effects().stream().filter(effect -> !isIgnored(finding, effect)).toList();
  }

  /**
   * A comment on the effect's line, on a call that leads to it or on its branch accepts that
   * effect. One on a local read accepts only what the reading function goes on to do, since the
   * answer may be cached, and a new use of it elsewhere is a new bug.
   */
  private boolean isIgnored(Finding finding, Effect effect) {
    Rule rule = finding.rule();
    Position cause = finding.cause().position();

    List<Position> stack = effect.place().stack();
    boolean follows =
        stack.stream()
            .anyMatch(
                frame ->
                    frame.file().equals(cause.file())
                        && frame.function().equals(cause.function())
                        && frame.line() >= cause.line());
    Stream<Position> places =
        Stream.concat(stack.stream(), Stream.ofNullable(finding.branch()).map(Place::position));
    return ((!rule.isLocal() || follows) && sources.isIgnored(rule, cause))
        || places.anyMatch(place -> sources.isIgnored(rule, place));
  }

  private static String keyOf(Effect effect) {
    return effect.nativeName()
        + Places.lineOf(effect.place().position())
        + effect.place().stack().stream()
            .filter(frame -> !frame.library())
            .map(Places::lineOf)
            .distinct()
            .toList();
  }
}
