package lockstep.cli.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lockstep.cli.text.Phrases;
import lockstep.emulator.report.Finding;

/**
 * Where the findings' replays are.
 *
 * @param files the file of each replay that could be saved, by the replay's text
 * @param options what {@code replay} must be told in order to load the map as this run did
 */
public record SavedReplays(Map<String, String> files, List<String> options) {
  public static final SavedReplays NONE = new SavedReplays(Map.of(), List.of());

  Optional<String> file(Finding finding) {
    return Optional.ofNullable(finding.replay()).map(files::get);
  }

  Optional<String> command(Finding finding) {
    return file(finding)
        .map(
            file ->
                Phrases.command(
                    Stream.concat(Stream.of("lockstep", "replay", file), options.stream())
                        .toList()));
  }
}
