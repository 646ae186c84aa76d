package lockstep.emulator.map;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lockstep.emulator.map.SourceHints.SourceMapFile;
import lockstep.emulator.report.CannotJudge;

/** A script and what goes with it, as found in a script file, a map folder or an archive. */
record MapParts(MapScript script, MapFiles files, SourceHints hints, List<String> notes) {
  private static final List<String> LUA_NAMES = List.of("war3map.lua", "scripts/war3map.lua");
  private static final List<String> JASS_NAMES = List.of("war3map.j", "scripts/war3map.j");
  private static final List<String> DATA_NAMES =
      List.of("war3map.w3i", "war3map.w3e", "war3map.wts");
  private static final Pattern ARCHIVE_NAME = Pattern.compile("(?i).*\\.w3[xm]");

  static MapParts read(Path path, LoadOptions options) {
    if (Files.isDirectory(path)) {
      var files = new FolderFiles(path);
      String name =
          scriptName(files)
              .orElseThrow(() -> MapScript.noMap(PathNames.of(path), "it holds no war3map.lua"));
      return beside(files.find(name).orElseThrow(), script(files, name, options), files, options);
    }
    // A script is never searched for an archive's signature, which one of its strings may hold.
    boolean mayBePacked = Files.isRegularFile(path) && !FolderTree.name(path).endsWith(".lua");
    Optional<ArchiveFiles> archive = mayBePacked ? ArchiveFiles.open(path) : Optional.empty();
    if (archive.isPresent()) {
      String name =
          scriptName(archive.get())
              .orElseThrow(() -> ArchiveFiles.damaged(path, "it holds no war3map.lua"));
      return beside(path, script(archive.get(), name, options), archive.get(), options);
    }
    if (mayBePacked && isArchiveName(path)) {
      throw ArchiveFiles.damaged(path, "it has no MPQ header, so it may be no map at all");
    }
    var script = new MapScript(PathNames.of(path), options.scriptLimit().read(path));
    return beside(path, script, siblings(path), options);
  }

  static boolean isArchiveName(Path path) {
    return ARCHIVE_NAME.matcher(FolderTree.name(path)).matches();
  }

  static boolean isMapFolder(Path folder) {
    return Stream.concat(LUA_NAMES.stream(), JASS_NAMES.stream())
        .anyMatch(new FolderFiles(folder)::has);
  }

  MapParts with(SourceHints newHints) {
    return new MapParts(script, files, newHints, notes);
  }

  MapParts noting(String note) {
    return new MapParts(
        script, files, hints, Stream.concat(notes.stream(), Stream.of(note)).toList());
  }

  private static Optional<String> scriptName(MapFiles files) {
    Optional<String> lua = LUA_NAMES.stream().filter(files::has).findFirst();
    Optional<String> jass = JASS_NAMES.stream().filter(files::has).findFirst();
    if (lua.isEmpty() && jass.isPresent()) {
      throw MapScript.jass(files.describe(jass.get()));
    }
    return lua;
  }

  private static MapScript script(MapFiles files, String name, LoadOptions options) {
    byte[] content =
        files
            .read(name, options.scriptLimit())
            .orElseThrow(() -> new CannotJudge(files.describe(name) + " has just been removed"));
    return new MapScript(files.describe(name), content);
  }

  /** The files around a war3map.lua are its map's, if the editor's own files are among them. */
  private static MapFiles siblings(Path script) {
    if (!FolderTree.name(script).equalsIgnoreCase(GameMap.CHUNK_NAME)) {
      return new MapFiles.None();
    }
    Path folder = FolderTree.folderOf(script);
    boolean inScripts = FolderTree.name(folder).equalsIgnoreCase("scripts");
    var files = new FolderFiles(inScripts ? FolderTree.folderOf(folder) : folder);
    return DATA_NAMES.stream().anyMatch(files::has) ? files : new MapFiles.None();
  }

  /** Adds the source map that the user named, or else the one beside the script. */
  private static MapParts beside(Path file, MapScript script, MapFiles files, LoadOptions options) {
    SizeLimit limit = options.unpackedLimit();
    Path folder = FolderTree.folderOf(file);
    Optional<Path> path =
        Optional.ofNullable(options.sourceMap())
            .or(() -> Optional.of(Path.of(file + ".map")).filter(Files::isRegularFile));
    List<String> notes = new ArrayList<>();
    Optional<SourceMapFile> sourceMap =
        path.map(it -> SourceMapFile.read(it, limit))
            .or(() -> packedSourceMap(new OptionalFiles(files, notes::add), limit));
    List<Path> folders =
        Stream.concat(path.map(FolderTree::folderOf).stream(), Stream.of(folder)).toList();
    return new MapParts(script, files, new SourceHints(sourceMap.orElse(null), folders), notes);
  }

  private static Optional<SourceMapFile> packedSourceMap(MapFiles files, SizeLimit limit) {
    String name = GameMap.CHUNK_NAME + ".map";
    return files
        .read(name, limit)
        .map(json -> new SourceMapFile(files.describe(name), ByteOrderMark.decode(json)));
  }
}
