package lockstep.emulator.campaign;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lockstep.emulator.api.GameApi;
import lockstep.emulator.api.Kind;
import lockstep.emulator.diagnosis.Places;
import lockstep.emulator.match.Observations;
import lockstep.emulator.match.Program;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Position;
import lockstep.lua.code.CallSite;
import lockstep.lua.code.Chunk;
import lockstep.lua.host.StackEntry;

/** Measures how much of a map was tested: its callbacks, and its sites. */
final class CoverageMeter {
  private static final Set<String> VARYING =
      Set.of("pairs", "next", "os.clock", "os.time", "os.date");
  private static final Comparator<Coverage.Item> BY_PLACE =
      Comparator.comparing((Coverage.Item item) -> item.position().file())
          .thenComparingInt(item -> item.position().line())
          .thenComparingInt(item -> item.position().column())
          .thenComparing(Coverage.Item::what);

  private final Program program;
  private final Map<Chunk, List<Written>> writtenSites = new HashMap<>();

  private record Written(CallSite call, Position position) {}

  CoverageMeter(Program program) {
    this.program = program;
  }

  Coverage of(Observations seen) {
    return new Coverage(callbacks(seen), sites(seen));
  }

  private List<Coverage.Item> callbacks(Observations seen) {
    return seen.handlers().roles().entrySet().stream()
        .filter(entry -> program.isMapCode(entry.getKey().chunk()))
        .map(
            entry ->
                new Coverage.Item(
                    program.sources().definition(entry.getKey()),
                    entry.getValue(),
                    seen.marks().reached(entry.getKey(), 0)))
        .sorted(BY_PLACE)
        .toList();
  }

  /** The sites that the script's text shows, and those that only showed when they were reached. */
  private List<Coverage.Item> sites(Observations seen) {
    Map<String, Coverage.Item> byLine = new LinkedHashMap<>();
    Consumer<Coverage.Item> add =
        item ->
            byLine.merge(
                Places.lineOf(item.position()),
                item,
                (held, other) -> held.reached() ? held : other);
    for (Chunk chunk : seen.marks().chunks()) {
      for (Written site : writtenSites.computeIfAbsent(chunk, this::findSites)) {
        CallSite call = site.call();
        add.accept(
            new Coverage.Item(
                site.position(), call.callee(), seen.marks().reached(call.code(), call.pc())));
      }
    }
    seen.sites()
        .forEach(
            (site, what) -> {
              StackEntry entry = site.entry();
              if (program.isMapCode(entry.code().chunk())
                  && !program.isLibrary(entry.code(), entry.pc())) {
                add.accept(new Coverage.Item(program.locate(entry), what, true));
              }
            });
    return byLine.values().stream().sorted(BY_PLACE).toList();
  }

  /**
   * The author's calls of something that varies, or of a library function that calls such a thing.
   */
  private List<Written> findSites(Chunk chunk) {
    Set<String> wrappers = new HashSet<>();
    for (CallSite call :
        Stream.concat(program.blizzard().calls().stream(), chunk.calls().stream()).toList()) {
      if (varies(call.callee()) && program.isLibrary(call.code(), call.pc())) {
        wrappers.add(call.code().name());
      }
    }
    List<Written> sites = new ArrayList<>();
    for (CallSite call : chunk.calls()) {
      if ((varies(call.callee()) || wrappers.contains(call.callee()))
          && !program.isLibrary(call.code(), call.pc())) {
        sites.add(new Written(call, program.locate(new StackEntry(call.code(), call.pc()))));
      }
    }
    return sites;
  }

  private static boolean varies(String callee) {
    return VARYING.contains(callee)
        || GameApi.findNative(callee)
            .filter(declaration -> declaration.kind() == Kind.LOCAL)
            .isPresent();
  }
}
