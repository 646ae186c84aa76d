package lockstep.emulator.map;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lockstep.emulator.report.CannotJudge;
import org.jspecify.annotations.Nullable;

/** Where a typescript-to-lua project keeps the editor's map, its built map and its sources. */
final class ProjectFolder {
  private static final List<String> OUTPUT_FOLDERS =
      List.of("dist", "build", ".build", "_build", "out", "target", "bin");
  private static final List<String> SIGNS_OF_COMPILED_CODE =
      List.of("____modules", "____exports", "__TS__", "TypeScriptToLua", "' not found\"");
  private static final Pattern SOURCE = Pattern.compile(".*\\.tsx?");
  private static final int SAME_BUILD_MILLIS = 10_000;
  private static final int MAP_DEPTH = 3;
  private static final int SOURCE_DEPTH = 16;
  private static final Comparator<Path> BY_AGE =
      Comparator.comparingLong(ProjectFolder::modifiedMillis);

  /** The config.json of wc3-ts-template and its descendants. */
  record TemplateConfig(@Nullable String mapFolder) {}

  private final Path root;
  private final LoadOptions options;

  ProjectFolder(Path root, LoadOptions options) {
    this.root = root;
    this.options = options;
  }

  /** Built scripts, or failing those archives, the newest first. */
  List<Path> builtMaps() {
    // A failed build leaves a copy of the editor's script, which must not pass for the map.
    List<Path> scripts = outputs(file -> isScript(file) && isCompiled(file));
    return scripts.isEmpty() ? outputs(MapParts::isArchiveName) : scripts;
  }

  /** The source map of a bundle that went into a script. One older than its bundle is left over. */
  Optional<Path> bundleSourceMap(byte[] script) {
    String text = new String(script, ISO_8859_1);
    return outputs(file -> FolderTree.name(file).endsWith(".lua")).stream()
        .filter(lua -> Files.isRegularFile(sourceMapOf(lua)))
        .filter(lua -> modifiedMillis(sourceMapOf(lua)) >= modifiedMillis(lua) - SAME_BUILD_MILLIS)
        .filter(lua -> text.contains(latin1(lua)))
        .map(ProjectFolder::sourceMapOf)
        .findFirst();
  }

  /** The map that the World Editor saves, whose script goes in front of the bundle. */
  Optional<Path> editorMap() {
    List<Path> maps =
        ownFiles(root, MAP_DEPTH)
            .filter(file -> MapParts.isArchiveName(file) || (isScript(file) && !isCompiled(file)))
            .map(file -> isScript(file) ? FolderTree.folderOf(file) : file)
            .toList();
    Optional<String> configured = configuredMapFolder();
    Optional<Path> named =
        maps.stream()
            .filter(map -> configured.equals(Optional.of(FolderTree.name(map))))
            .findFirst();
    List<Path> folders = maps.stream().filter(Files::isDirectory).toList();
    List<Path> candidates = folders.isEmpty() ? maps : folders;
    if (named.isEmpty() && candidates.size() > 1) {
      throw new CannotJudge(
          "the project holds several maps, among them %s and %s. Name one as \"mapFolder\" in config.json"
              .formatted(PathNames.of(candidates.get(0)), PathNames.of(candidates.get(1))));
    }
    return named.or(() -> candidates.stream().findFirst());
  }

  /** The newest source, if it was changed after a file was built. */
  Optional<Path> sourceNewerThan(Path built) {
    Path sources = Files.isDirectory(root.resolve("src")) ? root.resolve("src") : root;
    return Stream.concat(
            ownFiles(sources, SOURCE_DEPTH)
                .filter(it -> SOURCE.matcher(FolderTree.name(it)).matches()),
            ownFiles(root, MAP_DEPTH).filter(ProjectFolder::isScript))
        .max(BY_AGE)
        .filter(newest -> modifiedMillis(newest) > modifiedMillis(built));
  }

  private Optional<String> configuredMapFolder() {
    try {
      return new FolderFiles(root)
          .read("config.json", options.unpackedLimit())
          .map(json -> new Gson().fromJson(ByteOrderMark.decode(json), TemplateConfig.class))
          .map(TemplateConfig::mapFolder);
    } catch (JsonParseException e) {
      return Optional.empty(); // Another tool's config.json.
    }
  }

  private List<Path> outputs(Predicate<Path> wanted) {
    return OUTPUT_FOLDERS.stream()
        .flatMap(name -> FolderTree.files(root.resolve(name), MAP_DEPTH).stream())
        .filter(wanted)
        .sorted(BY_AGE.reversed())
        .toList();
  }

  private Stream<Path> ownFiles(Path folder, int depth) {
    return FolderTree.files(folder, depth).stream()
        .filter(file -> OUTPUT_FOLDERS.stream().map(root::resolve).noneMatch(file::startsWith));
  }

  private boolean isCompiled(Path script) {
    return SIGNS_OF_COMPILED_CODE.stream().anyMatch(latin1(script)::contains);
  }

  private String latin1(Path script) {
    return new String(options.scriptLimit().read(script), ISO_8859_1);
  }

  private static boolean isScript(Path file) {
    return FolderTree.name(file).equalsIgnoreCase(GameMap.CHUNK_NAME);
  }

  private static Path sourceMapOf(Path lua) {
    return Path.of(lua + ".map");
  }

  private static long modifiedMillis(Path file) {
    return file.toFile().lastModified();
  }
}
