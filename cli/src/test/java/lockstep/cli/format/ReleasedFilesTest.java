package lockstep.cli.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lockstep.cli.file.TextFile;
import lockstep.cli.gate.BaselineFile;
import lockstep.cli.gate.GateResult;
import lockstep.cli.gate.Merger;
import lockstep.cli.gate.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What version 0.1.0 wrote is read whole, and written again with the same bytes and new keys. */
class ReleasedFilesTest {
  private static final Path GATE = Path.of("src/test/released/gate");

  @ParameterizedTest
  @ValueSource(strings = {"fuzz.json", "check.json", "shard-1.json", "merged.json"})
  void aReportKeepsItsBytes(String name) {
    assertWrites(JsonReport.read(GATE.resolve(name)), name);
  }

  @Test
  void shardsMergeAsTheyDid() {
    List<Run> shards =
        List.of(
            JsonReport.read(GATE.resolve("shard-2.json")),
            JsonReport.read(GATE.resolve("shard-1.json")));

    assertWrites(Merger.merge(shards), "merged.json");
  }

  @Test
  void aBaselineKeepsItsBytes(@TempDir Path folder) {
    String released = TextFile.read(GATE.resolve("lockstep-baseline.json"));
    BaselineFile file = new BaselineFile(folder.resolve("baseline.json"));
    TextFile.replace(file.path(), released);

    file.write(file.read());

    assertThat(TextFile.read(file.path())).isEqualTo(released);
  }

  private static void assertWrites(Run run, String name) {
    String released = TextFile.read(GATE.resolve(name));
    JsonElement old = JsonParser.parseString(released);
    JsonElement now = JsonParser.parseString(JsonReport.render(GateResult.of(run), replaysOf(old)));
    dropNewKeys(now, old);

    assertThat(
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(now) + "\n")
        .isEqualTo(released);
  }

  private static SavedReplays replaysOf(JsonElement report) {
    JsonObject root = report.getAsJsonObject();
    JsonElement findings =
        root.has("gate") ? root.getAsJsonObject("gate").get("found") : root.get("findings");
    Map<String, String> files = new HashMap<>();
    for (JsonElement each : findings.getAsJsonArray()) {
      JsonObject finding = each.getAsJsonObject();
      if (finding.has("replay")) {
        files.put(finding.get("replayText").getAsString(), finding.get("replay").getAsString());
      }
    }
    return new SavedReplays(files, List.of());
  }

  private static void dropNewKeys(JsonElement now, JsonElement old) {
    if (now instanceof JsonObject object && old instanceof JsonObject before) {
      object.keySet().retainAll(before.keySet());
      object.asMap().forEach((key, value) -> dropNewKeys(value, before.get(key)));
    } else if (now instanceof JsonArray list && old instanceof JsonArray before) {
      for (int index = 0; index < Math.min(list.size(), before.size()); index++) {
        dropNewKeys(list.get(index), before.get(index));
      }
    }
  }
}
