package lockstep.cli.gate;

import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import lockstep.emulator.report.Effect;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Position;
import lockstep.emulator.report.Rule;

/**
 * Names an effect and its cause without line numbers, so that the name survives edits.
 *
 * @param file the cause's file
 * @param function the cause's function
 * @param stack the author's functions that led to the effect, innermost first, each once
 * @param suspect whether the effect was seen only under assumptions
 */
public record EffectKey(
    Rule rule,
    String file,
    String function,
    String effectFile,
    String effectFunction,
    String nativeName,
    List<String> stack,
    boolean suspect) {
  static final Comparator<EffectKey> ORDER =
      Comparator.comparing(EffectKey::file)
          .thenComparing(EffectKey::function)
          .thenComparing(key -> key.rule().id())
          .thenComparing(EffectKey::effectFile)
          .thenComparing(EffectKey::effectFunction)
          .thenComparing(EffectKey::nativeName)
          .thenComparing(key -> String.join("\n", key.stack()))
          .thenComparing(EffectKey::suspect);

  public static EffectKey of(Finding finding, Effect effect) {
    Position cause = finding.cause().position();
    Position position = effect.place().position();
    List<String> stack =
        effect.place().stack().stream()
            .filter(frame -> !frame.library())
            .map(Position::function)
            .distinct()
            .toList();
    return new EffectKey(
            finding.rule(),
            cause.file(),
            cause.function(),
            position.file(),
            position.function(),
            effect.nativeName(),
            stack,
            finding.isSuspect())
        .withFiles(SourceNames::canonical);
  }

  EffectKey withFiles(UnaryOperator<String> rename) {
    return new EffectKey(
        rule,
        rename.apply(file),
        function,
        rename.apply(effectFile),
        effectFunction,
        nativeName,
        stack,
        suspect);
  }

  /** The key that the same effect has when legal play shows it. */
  EffectKey proved() {
    return new EffectKey(
        rule, file, function, effectFile, effectFunction, nativeName, stack, false);
  }
}
