package lockstep.emulator.search.campaign;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lockstep.emulator.map.coverage.ControlFlow;
import lockstep.emulator.map.coverage.Digest;
import lockstep.emulator.map.coverage.Marks;
import lockstep.emulator.map.coverage.NearestValues;
import lockstep.emulator.map.coverage.SourceMeter;
import lockstep.emulator.map.coverage.VaryingCalls;
import lockstep.emulator.map.reading.Reading;
import lockstep.emulator.match.Observations;
import lockstep.emulator.match.Program;
import lockstep.emulator.proof.diagnosis.Places;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Place;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Rule;
import lockstep.emulator.report.SourceCoverage;
import lockstep.lua.code.CallSite;
import lockstep.lua.code.Chunk;
import lockstep.lua.code.Code;
import lockstep.lua.host.StackEntry;

/** Measures how much of a map was tested: its functions and lines, its callbacks, and its sites. */
final class CoverageMeter {
  private static final Comparator<Coverage.Item> BY_PLACE =
      Comparator.comparing((Coverage.Item item) -> item.position().file())
          .thenComparingInt(item -> item.position().line())
          .thenComparingInt(item -> item.position().column())
          .thenComparing(Coverage.Item::what);

  private final Program program;
  private final Map<Chunk, List<CallSite>> writtenSites = new HashMap<>();

  private final Map<Code, Position> definitions = new HashMap<>();
  private final Map<StackEntry, Position> positions = new HashMap<>();
  private final NearestValues nearest;
  private final SourceMeter source;
  private final Reading reading;
  private final ReadSuspects suspects;
  private String scriptDigest = "";

  CoverageMeter(Program program, MapStart start, NearestValues nearest) {
    this.program = program;
    this.nearest = nearest;
    source = start.source();
    reading = start.reading();
    suspects = new ReadSuspects(program, reading, source);
  }

  /** As of the last measurement. */
  ReadSuspects suspects() {
    return suspects;
  }

  SourceMeter source() {
    return source;
  }

  /**
   * @param assumed what ran under assumptions
   * @param ignoredCauses the causes of the desyncs that comments accept
   * @param named the findings and suspects of play
   */
  Coverage of(
      Observations seen, Marks assumed, Collection<Position> ignoredCauses, List<Finding> named) {
    source.update(seen.marks(), assumed, seen.handlers(), reading.leads());
    if (scriptDigest.isEmpty()) {
      scriptDigest = Digest.of(program.map().script());
    }
    return new Coverage(
        callbacks(seen, assumed),
        sites(
            seen,
            assumed,
            linesOf(Stream.concat(ignoredCauses.stream(), suspects.ignoredCauses())),
            linesOf(named.stream().map(finding -> finding.cause().position()))),
        new SourceCoverage(
            scriptDigest, source.files(), source.largestParts(nearest), seen.startText().texts()));
  }

  private static Set<String> linesOf(Stream<Position> positions) {
    return positions.map(Places::lineOf).collect(toSet());
  }

  private List<Coverage.Item> callbacks(Observations seen, Marks assumed) {
    return seen.handlers().roles().entrySet().stream()
        .filter(entry -> program.isMapCode(entry.getKey().chunk()))
        .map(
            entry -> {
              Code code = entry.getKey();
              boolean run = seen.marks().reached(code, 0);
              return new Coverage.Item(
                  definitions.computeIfAbsent(code, program.sources()::definition),
                  entry.getValue(),
                  run,
                  !run && assumed.reached(code, 0),
                  false,
                  null);
            })
        .sorted(BY_PLACE)
        .toList();
  }

  /**
   * The sites that the script's text shows, those that only showed when they were reached, and
   * those that only the reading knows.
   */
  private List<Coverage.Item> sites(
      Observations seen, Marks assumed, Set<String> ignoredLines, Set<String> causeLines) {
    Map<StackEntry, String> sites = new LinkedHashMap<>();
    Set<Chunk> chunks = new LinkedHashSet<>(seen.marks().chunks());
    chunks.addAll(assumed.chunks());
    for (Chunk chunk : chunks) {
      writtenSites
          .computeIfAbsent(chunk, this::findSites)
          .forEach(call -> sites.put(new StackEntry(call.code(), call.pc()), call.callee()));
    }
    Set<StackEntry> visited = new HashSet<>();
    seen.sites()
        .forEach(
            (site, what) -> {
              StackEntry entry = site.entry();
              if (program.isMapCode(entry.code().chunk())
                  && !program.isLibrary(entry.code(), entry.pc())) {
                String line = Places.lineOf(locate(entry));
                // The loops inside a library are its own affair, until one causes a desync.
                if (site.rule() != Rule.PAIRS_ORDER
                    || !ControlFlow.isCall(entry.code(), entry.pc())
                    || causeLines.contains(line)
                    || ignoredLines.contains(line)) {
                  sites.putIfAbsent(entry, what);
                }
                visited.add(entry);
              }
            });
    reading.doubts().forEach(doubt -> sites.putIfAbsent(doubt.cause(), doubt.what()));
    Map<String, Place> unsettled = suspects.obstacles();
    Map<String, Coverage.Item> byLine = new LinkedHashMap<>();
    sites.forEach(
        (site, what) -> {
          String line = Places.lineOf(locate(site));
          boolean reached = visited.contains(site) || source.hasRun(site.code(), site.pc());
          byLine.merge(
              line,
              new Coverage.Item(
                  locate(site),
                  what,
                  reached,
                  !reached && assumed.reached(site.code(), site.pc()),
                  ignoredLines.contains(line),
                  reached
                      ? unsettled.get(line)
                      : source.guardOf(site.code(), site.pc()).orElse(null)),
              (held, other) -> held.reach().compareTo(other.reach()) <= 0 ? held : other);
        });
    return byLine.values().stream().sorted(BY_PLACE).toList();
  }

  private Position locate(StackEntry site) {
    return positions.computeIfAbsent(site, program::locate);
  }

  /**
   * The author's calls of something that varies, or of a library function that calls such a thing.
   */
  private List<CallSite> findSites(Chunk chunk) {
    Set<String> wrappers = new HashSet<>();
    for (CallSite call :
        Stream.concat(program.blizzard().calls().stream(), chunk.calls().stream()).toList()) {
      // Of a library's loops, only those of TypeScript's Object.keys and its like are the author's.
      if (VaryingCalls.includes(call.callee())
          && program.isLibrary(call.code(), call.pc())
          && (!List.of("pairs", "next").contains(call.callee())
              || call.code().name().matches("__TS__Object(Keys|Values|Entries)"))) {
        wrappers.add(call.code().name());
      }
    }
    chunk.functions().stream()
        .filter(code -> wrappers.contains(code.name()) && !program.isLibrary(code, 0))
        .forEach(code -> wrappers.remove(code.name()));
    return chunk.calls().stream()
        .filter(call -> VaryingCalls.includes(call.callee()) || wrappers.contains(call.callee()))
        .filter(call -> !program.isLibrary(call.code(), call.pc()))
        .toList();
  }
}
