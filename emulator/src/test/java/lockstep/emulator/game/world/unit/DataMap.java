package lockstep.emulator.game.world.unit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import lockstep.emulator.Lockstep;
import lockstep.emulator.Maps;
import lockstep.emulator.Options;
import lockstep.emulator.game.engine.Seating;
import lockstep.emulator.game.input.Lobby;
import lockstep.emulator.game.variation.Shuffle;
import lockstep.emulator.map.blizzard.BlizzardScript;
import lockstep.emulator.map.files.TestFolder;
import lockstep.emulator.map.objects.ObjectFileBuilder;
import lockstep.emulator.map.objects.ObjectKind;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.Program;
import lockstep.emulator.match.RecordedFeed;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.match.Setup;
import lockstep.emulator.report.Report;

/** A map folder with object data, which a test lays out and plays. */
public final class DataMap {
  private final TestFolder folder;
  private final Map<ObjectKind, ObjectFileBuilder> files = new EnumMap<>(ObjectKind.class);

  public DataMap(Path root) {
    this.folder = new TestFolder(root);
  }

  /** As {@link ObjectFileBuilder#with}. */
  public DataMap with(ObjectKind kind, String name, Object... changes) {
    ObjectFileBuilder file = files.computeIfAbsent(kind, absent -> new ObjectFileBuilder(kind, 2));
    folder.write("map/" + kind.fileNames().get(0), file.with(name, changes).bytes());
    return this;
  }

  public TestFolder folder() {
    return folder;
  }

  public Lockstep open(String script, Options options) {
    return Lockstep.open(folder.write("map/war3map.lua", script), options);
  }

  /** A match of two players, just after a {@code main} with this body. */
  Lobby start(String body) {
    folder.write("map/war3map.lua", "function main()\n" + body + "\nend\n");
    Program program =
        new Program(folder.load("map"), BlizzardScript.builtIn(), false, List.of(), Map.of());
    Match match =
        new Match(
            program,
            new Setup(1, Seating.firstSlots(2), Shuffle.HASH, false, List.of()),
            Restraints.NONE,
            new RecordedFeed(List.of()));
    match.playThrough(0);
    return match;
  }

  /** Passes if a scenario and the triggers that it makes print the texts after its arrows. */
  void assertScenarioPrints(String scenario) {
    Options options =
        Maps.QUICK.toBuilder().scenario(folder.write("scenario.lua", scenario)).build();
    assertPrints(open("function main() end", options), scenario);
  }

  /** Passes if {@code main}, with this body, prints the texts after its arrows. */
  Report assertPrints(String body) {
    return assertPrints(open("function main()\n" + body + "end\n", Maps.QUICK), body);
  }

  private static Report assertPrints(Lockstep map, String body) {
    List<String> lines = new ArrayList<>();
    Report report = map.run(lines::add);
    Maps.assertClean(report);
    assertThat(lines)
        .isEqualTo(
            Pattern.compile("--> (.*)")
                .matcher(body)
                .results()
                .map(match -> match.group(1))
                .toList());
    return report;
  }
}
