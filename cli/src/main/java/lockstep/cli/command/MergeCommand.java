package lockstep.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import lockstep.cli.format.Format;
import lockstep.cli.format.JsonReport;
import lockstep.cli.gate.Merger;
import lockstep.cli.gate.Run;
import lockstep.cli.settings.Settings;
import lockstep.emulator.report.CannotJudge;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description = {
      "Join the JSON reports of a run's shards into one report.",
      "The baseline and the coverage minimums of 'check' are applied to the whole."
    },
    footer = "  lockstep merge shard-*.json --report sarif=lockstep.sarif")
final class MergeCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(
      arity = "1..*",
      paramLabel = "REPORT",
      description = "A report written with --format json.")
  List<Path> reports = new ArrayList<>();

  @Mixin ReportOptions reportOptions = new ReportOptions();

  MergeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Publisher publisher = new Publisher(console, reportOptions, Publisher.Mode.USUAL);
    // A JSON report holds all that went into it, so it may take the place of one.
    Map<Path, Format> written = reportOptions.files(console.folder());
    publisher.spare(
        reports.stream().filter(report -> written.get(report.normalize()) != Format.JSON));
    Run merged;
    try {
      merged = Merger.merge(reports.stream().map(JsonReport::read).toList());
    } catch (CannotJudge failure) {
      // The output may be one of the inputs, which a report of this failure would destroy.
      return console.fail(failure);
    }
    return publisher.publish(merged, new Settings(console.folder()));
  }
}
