package lockstep.cli.command;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import lockstep.cli.manual.RulePage;
import lockstep.cli.text.Spelling;
import lockstep.emulator.report.CannotJudge;
import lockstep.emulator.report.Rule;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "explain",
    description = "Print a rule's page of the manual, with its examples.",
    footer = "  lockstep explain local-player")
final class ExplainCommand implements Runnable {
  private final Console console;

  @Parameters(
      paramLabel = "RULE",
      completionCandidates = RuleNames.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  String name = "";

  ExplainCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    Rule rule =
        Rule.byId(name)
            .orElseThrow(
                () ->
                    new CannotJudge(
                        "unknown rule '" + name + "'; " + Spelling.suggest(name, ruleNames())));
    console.out().print(RulePage.of(rule).text());
  }

  private static List<String> ruleNames() {
    return Arrays.stream(Rule.values()).map(Rule::id).toList();
  }

  static final class RuleNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ruleNames().iterator();
    }
  }
}
