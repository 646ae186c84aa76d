package lockstep.cli.gate;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import lockstep.cli.file.JsonIn;
import lockstep.cli.file.JsonOut;
import lockstep.cli.file.Schema;
import lockstep.cli.file.TextFile;

/**
 * A baseline on disk. Its paths are relative to its own folder, and those of findings to the
 * working folder, so the gate gives the same answer from anywhere.
 */
public record BaselineFile(Path path) {
  public Baseline read() {
    List<Baseline.Entry> entries =
        JsonIn.open(path, "a lockstep baseline").list("accepted", BaselineFile::readEntry);
    return new Baseline(rebased(entries, folder(), SourceNames.workingFolder()));
  }

  public void write(Baseline baseline) {
    List<Baseline.Entry> entries =
        rebased(baseline.entries(), SourceNames.workingFolder(), folder());
    TextFile.replace(
        path,
        new JsonOut()
            .put(Schema.KEY, Schema.CURRENT)
            .list("accepted", entries, BaselineFile::writeEntry)
            .text());
  }

  public static JsonOut writeEntry(Baseline.Entry entry) {
    EffectKey key = entry.key();
    JsonOut effect =
        new JsonOut()
            .put("file", key.effectFile())
            .put("function", key.effectFunction())
            .put("native", key.nativeName())
            .strings("stack", key.stack());
    return new JsonOut()
        .put("rule", key.rule().id())
        .put("file", key.file())
        .put("function", key.function())
        .put("effect", effect)
        .put("count", entry.count());
  }

  public static Baseline.Entry readEntry(JsonIn entry) {
    JsonIn effect = entry.object("effect");
    EffectKey key =
        new EffectKey(
            entry.rule("rule"),
            entry.string("file"),
            entry.string("function"),
            effect.string("file"),
            effect.string("function"),
            effect.string("native"),
            effect.strings("stack"));
    return new Baseline.Entry(key, entry.natural("count"));
  }

  private Path folder() {
    return requireNonNull(path.toAbsolutePath().normalize().getParent());
  }

  private static List<Baseline.Entry> rebased(List<Baseline.Entry> entries, Path from, Path to) {
    return entries.stream()
        .map(
            entry ->
                new Baseline.Entry(
                    entry.key().withFiles(name -> SourceNames.rebased(name, from, to)),
                    entry.count()))
        .toList();
  }
}
