package lockstep.emulator.source.layout;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lockstep.emulator.packaged.PackagedFile;
import lockstep.lua.code.Code;

/**
 * Wurst's output: one flat list of functions in which the standard library and the author's code
 * are mixed. A build with stack traces names the package in each call. Where there is no such call,
 * the function's name must tell, as in {@code HashMap_HashMap_put} or {@code unit_kill}.
 */
final class Wurst {
  private static final Pattern TRACE = Pattern.compile("[ \"](\\w++), line \\d+\"");
  private static final Pattern NUMBERED = Pattern.compile("(?<=\\D)\\d+$");
  private static final Pattern GENERATED =
      Pattern.compile(
          "bridge_.*|_*wurst_.*|tuple(?:Copy|Equals)\\d*|defaultArray|stringConcat|isInstanceOf"
              + "|object(?:To|From)Index");

  private final Set<String> packages = names("wurst-packages.txt");
  private final Set<String> extendedTypes = names("wurst-types.txt");

  private Wurst() {}

  static void recognise(Outline script, Layout layout) {
    if (script.text().contains("__wurst_")) {
      var wurst = new Wurst();
      Outline.children(script.chunk().main()).forEach(it -> wurst.classify(script, it, layout));
    }
  }

  private void classify(Outline script, Code function, Layout layout) {
    List<String> traced =
        TRACE
            .matcher(script.text())
            .region(function.startOffset(), function.endOffset())
            .results()
            .map(trace -> trace.group(1))
            .toList();
    // Inlining brings the library's traces into the author's functions, never the reverse.
    List<String> own = traced.stream().filter(name -> !packages.contains(name)).toList();
    if (!traced.isEmpty()) {
      String name = own.isEmpty() ? traced.get(0) : own.get(0);
      layout.add(new BundledModule(name, function.startOffset(), function.endOffset(), false));
    }
    if (GENERATED.matcher(function.name()).matches()
        || (traced.isEmpty() ? isLibraryName(function.name()) : own.isEmpty())) {
      layout.addLibrary(function);
    }
  }

  /** Methods start with their class or type; closures and initialisers end with their package. */
  private boolean isLibraryName(String name) {
    String[] parts = name.split("_", -1);
    String last = NUMBERED.matcher(parts[parts.length - 1]).replaceFirst("");
    return parts.length > 1
        && (extendedTypes.contains(parts[0])
            || packages.contains(parts[0])
            || packages.contains(last));
  }

  private static Set<String> names(String resource) {
    return new PackagedFile(Wurst.class, resource)
        .text()
        .lines()
        .filter(line -> !line.startsWith("#"))
        .flatMap(Pattern.compile(" ")::splitAsStream)
        .collect(Collectors.toUnmodifiableSet());
  }
}
