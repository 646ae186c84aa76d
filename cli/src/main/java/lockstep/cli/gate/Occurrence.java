package lockstep.cli.gate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lockstep.emulator.report.Effect;
import lockstep.emulator.report.Place;
import lockstep.emulator.report.Position;

/** What makes two effects the same, in whichever match they happened: the author's calls. */
record Occurrence(String nativeName, Position position, List<Position> stack) {
  /** The first effect of each occurrence. */
  static List<Effect> distinct(List<Effect> effects) {
    Map<Occurrence, Effect> first = new LinkedHashMap<>();
    effects.forEach(effect -> first.putIfAbsent(of(effect), effect));
    return List.copyOf(first.values());
  }

  static Occurrence of(Effect effect) {
    Place place = effect.place();
    return new Occurrence(
        effect.nativeName(),
        place.position(),
        place.stack().stream().filter(frame -> !frame.library()).distinct().toList());
  }
}
