package lockstep.emulator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lockstep.emulator.blizzard.BlizzardScript;
import lockstep.emulator.campaign.MatchPlan;
import lockstep.emulator.campaign.Workers;
import lockstep.emulator.engine.Seating;
import lockstep.emulator.input.Lobby;
import lockstep.emulator.map.GameMap;
import lockstep.emulator.map.LoadOptions;
import lockstep.emulator.map.MapLoader;
import lockstep.emulator.map.PathNames;
import lockstep.emulator.match.PlayerSlots;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.RuntimeLimits;
import lockstep.emulator.match.Script;
import lockstep.emulator.match.Setup;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Limit;
import lockstep.emulator.variation.Shuffle;
import lockstep.lua.value.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * A map and a scenario as the options name them, compiled, with the slots that the map offers. It
 * is public for the REPL's sake, and no part of the API.
 */
public record LoadedMap(
    String path, Options options, Program program, PlayerSlots slots, List<Script> scripts) {
  /** With no path, it is a map whose script does nothing. */
  public static LoadedMap load(@Nullable Path path, Options options) {
    try (Workers worker = new Workers(1)) {
      return worker.run(() -> read(path, options));
    }
  }

  private static LoadedMap read(@Nullable Path path, Options options) {
    Numbers.initialiseLuaj();
    Program program = compile(path, options);
    List<Script> scripts = Stream.ofNullable(options.scenario()).map(LoadedMap::scenario).toList();
    return new LoadedMap(
        path == null ? "" : PathNames.of(path),
        options,
        program,
        RuntimeLimits.guard(program, () -> PlayerSlots.survey(program, options.dev())),
        scripts);
  }

  public Setup setup(int matchIndex) {
    long seed = Setup.seedOf(options.seed(), matchIndex);
    return new Setup(
        seed,
        slots.seat(options.clients(), matchIndex, options.seed()),
        Shuffle.valueOf(options.order().name()),
        options.dev(),
        scripts);
  }

  /** A scenario names its players, so under one every match seats them as the first does. */
  MatchPlan plan(int matchIndex, boolean fuzzed) {
    Setup setup = setup(matchIndex);
    Seating seating = scripts.isEmpty() ? setup.seating() : setup(0).seating();
    return new MatchPlan(
        new Setup(setup.seed(), seating, setup.shuffle(), setup.dev(), scripts),
        List.of(),
        0,
        (int) (options.duration().toMillis() / Lobby.TURN_MILLIS),
        fuzzed,
        null);
  }

  private static Program compile(@Nullable Path path, Options options) {
    Map<Limit, Long> limits = new EnumMap<>(Limit.class);
    for (Limit limit : Limit.values()) {
      limits.put(limit, options.limit(limit));
    }
    GameMap map =
        path == null
            ? MapLoader.blank()
            : MapLoader.load(
                path,
                new LoadOptions(
                    options.sourceMap(),
                    options.limit(Limit.SCRIPT_SIZE),
                    options.limit(Limit.UNPACKED_SIZE)));
    Path blizzardJ = options.blizzardJ();
    return new Program(
        map,
        blizzardJ == null ? BlizzardScript.builtIn() : BlizzardScript.from(blizzardJ),
        !options.bundledSyncedMap(),
        options.libraries(),
        limits);
  }

  private static Script scenario(Path file) {
    try {
      return Script.compile(Script.SCENARIO_TURN, PathNames.of(file), Files.readAllBytes(file));
    } catch (IOException e) {
      throw new CannotJudge(
          "cannot read the scenario "
              + file
              + (Files.exists(file) ? "" : ": there is no such file"));
    }
  }
}
