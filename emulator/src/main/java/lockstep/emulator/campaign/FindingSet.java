package lockstep.emulator.campaign;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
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
final class FindingSet {
  private final Sources sources;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Set<String> ignored = new HashSet<>();

  /** One cause. Its first diagnosis gives it its headline, timeline and replay. */
  private static final class Entry {
    final Map<String, Effect> effects = new LinkedHashMap<>();
    Finding finding;
    @Nullable Diagnosis unshrunk;
    @Nullable Future<Finding> shrunk;

    Entry(Finding finding) {
      this.finding = finding;
    }
  }

  FindingSet(Sources sources) {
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

  /**
   * Gives each new finding a replay of its whole match, and has the workers look for a shorter one.
   */
  void startReplays(Function<Diagnosis.Reproduction, Finding> withReplay, Workers workers) {
    for (Entry entry : entries.values()) {
      Diagnosis diagnosis = entry.unshrunk;
      entry.unshrunk = null;
      if (diagnosis != null) {
        entry.finding =
            withReplay.apply(new Diagnosis.Reproduction(entry.finding, diagnosis.divergence()));
        entry.shrunk = workers.start(() -> withReplay.apply(diagnosis.shrink()));
      }
    }
  }

  void awaitReplays() {
    entries.values().stream()
        .flatMap(entry -> Stream.ofNullable(entry.shrunk))
        .forEach(Workers::await);
  }

  /** Until {@link #awaitReplays} has returned, some may have replays that are not yet shrunk. */
  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (Entry entry : entries.values()) {
      Finding shown = shown(entry);
      Effect first = shown.effect();
      Map<String, Effect> effects = new LinkedHashMap<>();
      effects.put(keyOf(first), first);
      entry.effects.forEach(effects::putIfAbsent);
      findings.add(shown.withEffects(List.copyOf(effects.values())));
    }
    return findings;
  }

  private Finding shown(Entry entry) {
    if (entry.shrunk == null || !entry.shrunk.isDone()) {
      return entry.finding;
    }
    Finding shrunk = Workers.await(entry.shrunk);
    List<Effect> effects = kept(shrunk);
    return shrunk.withEffects(effects.isEmpty() ? entry.finding.effects() : effects);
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
                frame -> sources.inSameFunction(frame, cause) && frame.line() >= cause.line());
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
