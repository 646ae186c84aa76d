package lockstep.cli.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import lockstep.cli.gate.Baseline;
import lockstep.cli.gate.EffectKey;
import lockstep.cli.gate.GateResult;
import lockstep.cli.gate.Shard;
import lockstep.cli.text.Phrases;
import lockstep.emulator.report.Coverage;
import lockstep.emulator.report.Effort;
import lockstep.emulator.report.Severity;

/** The verdict in words. Every format takes it from here, so that none says a bare "in sync". */
public record Summary(GateResult outcome) {
  /** The word or two that lead the verdict. */
  String title() {
    return switch (outcome.verdict()) {
      case IN_SYNC -> "in sync as far as tested";
      case FAILED -> "could not judge";
      case DESYNC -> {
        if (outcome.findings().stream().anyMatch(finding -> finding.rule().isDesync())) {
          yield "desync";
        }
        yield outcome.problems().isEmpty() ? "no new desync as far as tested" : "could not judge";
      }
    };
  }

  /** The findings and the coverage, counted. */
  String counts() {
    if (outcome.neverStarted()) {
      return "no match got under way";
    }
    List<String> parts = new ArrayList<>();
    addCount(parts, outcome.count(Severity.ERROR), "error", "");
    addCount(parts, outcome.count(Severity.WARNING), "warning", "");
    addCount(parts, outcome.acceptedEffects(), "effect", " accepted by the baseline");
    Coverage coverage = outcome.report().coverage();
    parts.add(
        coverage.callbacksRun()
            + " of "
            + Phrases.count(coverage.callbacks().size(), "callback")
            + " run");
    parts.add(
        coverage.sitesReached()
            + " of "
            + Phrases.count(coverage.sites().size(), "variation site")
            + " reached");
    addCount(parts, outcome.report().approximated().size(), "native", " approximated");
    return String.join(", ", parts);
  }

  public String headline() {
    return title() + ": " + counts();
  }

  String played() {
    Effort effort = outcome.report().effort();
    Shard shard = outcome.run().shard();
    return Phrases.count(effort.matches(), "match")
        + " of "
        + Phrases.count(effort.clients(), "client")
        + ", "
        + Phrases.span(effort.gameSeconds())
        + " of game time, seed "
        + effort.seed()
        + (shard.isWhole() ? "" : ", shard " + shard);
  }

  /** Callbacks that never ran and sites never reached, the author's before the libraries'. */
  List<Coverage.Item> unreached() {
    Coverage coverage = outcome.report().coverage();
    return Stream.concat(coverage.callbacks().stream(), coverage.sites().stream())
        .filter(item -> !item.reached())
        .sorted(Comparator.comparing(item -> item.position().library()))
        .toList();
  }

  /** Warnings that are not findings: the emulator's notes and stale baseline entries. */
  List<String> notes() {
    return Stream.concat(
            outcome.report().notes().stream(), outcome.stale().stream().map(Summary::stale))
        .toList();
  }

  private static String stale(Baseline.Entry entry) {
    EffectKey key = entry.key();
    String effect =
        key.nativeName().isEmpty()
            ? ""
            : ", through " + key.nativeName() + " in " + key.effectFunction();
    return "stale baseline entry: "
        + key.rule().id()
        + " in "
        + key.function()
        + " ("
        + key.file()
        + ")"
        + effect
        + ": "
        + Phrases.count(entry.count(), "accepted effect")
        + " no longer found; 'lockstep check --update-baseline' removes it";
  }

  private static void addCount(List<String> parts, long count, String noun, String rest) {
    if (count > 0) {
      parts.add(Phrases.count(count, noun) + rest);
    }
  }

  /** How reports spell a severity or a verdict: {@code error}, {@code in-sync}. */
  static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
