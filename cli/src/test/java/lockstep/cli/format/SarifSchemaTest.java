package lockstep.cli.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import lockstep.cli.Samples;
import lockstep.cli.gate.GateResult;
import lockstep.cli.gate.Run;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Report;
import org.junit.jupiter.api.Test;

class SarifSchemaTest {
  @Test
  void reportsFollowTheSchemaOfSarif() throws IOException {
    Schema schema;
    try (InputStream text = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(text);
    }
    for (Run run :
        List.of(
            Run.ungated(Samples.full()),
            Run.ungated(Samples.clean()),
            Samples.compared(Samples.hostile()),
            Run.ungated(Report.failed(new Problem("no map", null))))) {
      String sarif = new SarifReport(SavedReplays.NONE).render(GateResult.of(run));

      assertThat(schema.validate(sarif, InputFormat.JSON)).isEmpty();
      assertThat(schema.validate(sarif.replace("\"level\"", "\"rank\""), InputFormat.JSON))
          .isNotEmpty();
    }
  }
}
