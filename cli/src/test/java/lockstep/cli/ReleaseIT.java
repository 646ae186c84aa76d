package lockstep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import lockstep.cli.file.TextFile;
import lockstep.cli.manual.RulePage;
import lockstep.cli.manual.Version;
import lockstep.emulator.report.Rule;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The zip, unpacked into a folder with a blank in its name and started through a link. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReleaseIT {
  @TempDir static Path root;
  private static Path installed;

  @TempDir Path work;
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void stop() {
    started.forEach(Process::destroyForcibly);
  }

  @BeforeAll
  static void install() throws IOException {
    String name = "lockstep-" + Version.number();
    installed = Files.createDirectory(root.resolve("my tools"));
    try (FileSystem zip = FileSystems.newFileSystem(Path.of("target", name + ".zip"))) {
      for (String file : List.of("lockstep", "lockstep.cmd", "lockstep.jar", "THIRD-PARTY.txt")) {
        Files.copy(zip.getPath(name, file), installed.resolve(file));
      }
    }
    assertThat(installed.resolve("lockstep").toFile().setExecutable(true)).isTrue();
    Files.createSymbolicLink(root.resolve("link"), Path.of("my tools/lockstep"));
  }

  private Process start(String script, String javaOptions, String... arguments) throws IOException {
    TextFile.replace(work.resolve("map.lua"), script);
    ProcessBuilder process =
        new ProcessBuilder(
            Stream.concat(Stream.of(root.resolve("link").toString()), Stream.of(arguments))
                .toList());
    process
        .environment()
        .putAll(Map.of("LC_ALL", "C", "LOCKSTEP_JAVA_OPTS", javaOptions, "LOCKSTEP_DEBUG", ""));
    started.add(
        process.directory(work.toFile()).redirectError(work.resolve("err").toFile()).start());
    return started.get(started.size() - 1);
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  @Test
  void printsUtf8InAnyLocale() throws Exception {
    Process process = start("print('héros 英雄')", "", "run", "map.lua");

    assertThat(output(process)).isEqualTo("héros 英雄\n");
    assertThat(process.waitFor()).isZero();
    assertThat(work.resolve("err")).isEmptyFile();
  }

  @Test
  void aFolderWithBlanksAndOtherLettersChangesOnlyThePath() throws Exception {
    String script = RulePage.of(Rule.PAIRS_ORDER).example("Wrong");
    String clean = output(start(script, "", "fuzz", "map.lua", "--matches=2"));
    // The shell makes the folder, since this JVM's own locale may not be able to name it.
    TextFile.replace(
        work.resolve("moved.sh"),
        """
        mkdir 'mes cartes é 地图' && mv map.lua 'mes cartes é 地图'
        "$1" fuzz 'mes cartes é 地图/map.lua' --matches=2
        rm -r 'mes cartes é 地图'
        """);
    ProcessBuilder shell = new ProcessBuilder("sh", "moved.sh", root.resolve("link").toString());
    shell.environment().put("LC_ALL", "C");
    String moved = output(shell.directory(work.toFile()).redirectErrorStream(true).start());

    String replayHash = "-[0-9a-f]{8}";
    assertThat(clean).contains("--> map.lua:7");
    assertThat(moved.replaceAll(replayHash, ""))
        .isEqualTo(clean.replaceAll(replayHash, "").replace("map.lua", "mes cartes é 地图/map.lua"));
  }

  @Test
  void theJarHoldsEveryReportsLibrary() throws Exception {
    TextFile.replace(work.resolve("lockstep.toml"), "map = 'map.lua'\nmatches = 2");
    Process process =
        start(
            RulePage.of(Rule.PAIRS_ORDER).example("Wrong"),
            "",
            "check",
            "--report=html=a.html",
            "--report=sarif=a.sarif",
            "--report=junit=a.xml");

    assertThat(output(process))
        .contains("--> map.lua:7", "replay: lockstep replay .lockstep/replays/pairs-order-");
    assertThat(process.waitFor()).isEqualTo(1);
    assertThat(work.toFile().list()).contains("a.html", "a.sarif", "a.xml");
  }

  @Test
  void unreadableInputIsNamed() throws Exception {
    Process process =
        new ProcessBuilder("sh", "-c", "./link repl < .")
            .directory(root.toFile())
            .redirectErrorStream(true)
            .start();
    started.add(process);

    assertThat(output(process)).startsWith("error: cannot read standard input: ").hasLineCount(1);
    assertThat(process.waitFor()).isEqualTo(2);
  }

  @Test
  void mostOfASmallHeapIsLeftToTheMap() throws Exception {
    Process process =
        start(
            "function main() big = {} for i = 1, 100000 do big[i] = {i, i} end end",
            "-Xmx64m",
            "fuzz",
            "map.lua",
            "--matches=4",
            "--jobs=1");

    assertThat(output(process)).contains("in sync");
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void runningOutOfMemoryIsOneMessage() throws Exception {
    Process process =
        start(
            "local t, s = {}, ('x'):rep(1000000) for i = 1, 1e9 do t[i] = s .. i end",
            "-Xmx48m",
            "fuzz",
            "map.lua",
            "--max-memory=0");

    assertThat(output(process)).isEmpty();
    assertThat(process.waitFor()).isEqualTo(2);
    assertThat(Files.readAllLines(work.resolve("err")))
        .singleElement()
        .asString()
        .startsWith("error: ")
        .contains("memory");
  }

  @Test
  void aSignalEndsTheRunWithAReport() throws Exception {
    // Enough is printed to get through every buffer, which shows that the match has begun.
    Process process =
        start(
            """
            function main()
              for i = 1, 200 do print(('x'):rep(100)) end
              while true do end
            end
            """,
            "",
            "run",
            "map.lua",
            "--max-steps=0",
            "--format=json");
    assertThat(process.getInputStream().read()).isEqualTo('x');

    process.toHandle().destroy();

    assertThat(process.waitFor()).isEqualTo(2);
    assertThat(Files.readString(work.resolve("err")))
        .contains("\"verdict\": \"failed\"", "interrupted");
  }

  @Test
  void aMapCanComeThroughAPipe() throws Exception {
    Process process = start("", "", "fuzz", "/dev/stdin", "--time-budget=1h");
    process.getOutputStream().write("function main() error('no heroes') end".getBytes(UTF_8));
    process.getOutputStream().close();

    assertThat(process.waitFor()).isEqualTo(2);
    assertThat(Files.readString(work.resolve("err"))).contains("no heroes");
  }

  @Test
  void theJarAsksForWhatNewerJavasWarnAbout() throws IOException {
    try (JarFile jar = new JarFile(installed.resolve("lockstep.jar").toFile())) {
      assertThat(List.of("Enable-Native-Access", "Enable-Final-Field-Mutation"))
          .map(jar.getManifest().getMainAttributes()::getValue)
          .containsOnly("ALL-UNNAMED");
    }
  }

  @Test
  void theNoticeNamesEveryLibraryInTheJar() throws IOException {
    Pattern descriptor = Pattern.compile("META-INF/maven/(?!lockstep/)(.+)/(.+)/pom.xml");
    try (JarFile jar = new JarFile(installed.resolve("lockstep.jar").toFile())) {
      List<String> libraries =
          jar.stream()
              .map(ZipEntry::getName)
              .map(descriptor::matcher)
              .filter(Matcher::matches)
              .map(hit -> hit.group(1) + ":" + hit.group(2))
              .toList();

      assertThat(libraries).isNotEmpty();
      assertThat(Files.readString(installed.resolve("THIRD-PARTY.txt"))).contains(libraries);
    }
  }
}
