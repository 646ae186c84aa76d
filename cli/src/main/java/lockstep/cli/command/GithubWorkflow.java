package lockstep.cli.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import lockstep.cli.file.TextFile;
import lockstep.cli.settings.ConfigFile;

/**
 * The workflow that runs the gate on GitHub. It takes the Action from the project's own copy of
 * lockstep, the npm package or the unpacked zip, and so fetches nothing by name.
 *
 * @param repository the root of the repository, where GitHub looks for workflows
 * @param project the folder of the settings, within the repository
 */
record GithubWorkflow(Path repository, Path project) {
  static final String NAME = ".github/workflows/lockstep.yml";

  private static final String OPENING =
      """
      name: lockstep
      on:
        push:
          branches: [main, master]
        pull_request:

      permissions:
        actions: read
        contents: read
        security-events: write # to send findings to code scanning

      jobs:
        check:
          runs-on: ubuntu-latest
          steps:
      """;
  private static final String CHECKOUT = "- uses: actions/checkout@v4\n";
  private static final String NODE =
      """
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
        working-directory: %s
      - name: Build the map
        run: npm run build --if-present
        working-directory: %s
      """;
  private static final String JAVA =
      """
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      """;
  private static final String CHECK =
      """
      - uses: %s
        with:
          config: %s
      """;
  private static final int STEP_INDENT = 6;

  /** A folder that is in no repository yet is taken for the root of one. */
  static GithubWorkflow of(Path folder) {
    Path project = folder.toAbsolutePath().normalize();
    return new GithubWorkflow(nearestWith(project, ".git").orElse(project), project);
  }

  Path file() {
    return repository.resolve(NAME);
  }

  String text() {
    String node =
        nearestInRepository("package.json")
            .map(folder -> NODE.formatted(quoted(installFolder()), quoted(folder)))
            .orElse("");
    String check = CHECK.formatted(quoted(action()), quoted(project.resolve(ConfigFile.NAME)));
    return OPENING + (CHECKOUT + node + (usesZip() ? JAVA : "") + check).indent(STEP_INDENT);
  }

  /** What the workflow needs and the project lacks, a sentence each. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!Files.isDirectory(action())) {
      warnings.add(
          "the workflow needs "
              + fromRepository(action())
              + (usesZip()
                  ? ": unpack lockstep's zip as tools/lockstep, and commit it"
                  : ": run 'npm install --save-dev' with the path or URL of lockstep's tarball"));
    }
    if (nearestInRepository("package.json").isPresent()
        && nearestInRepository("package-lock.json").isEmpty()) {
      warnings.add(
          "the workflow runs 'npm ci', which needs a package-lock.json: commit one, or edit that step");
    }
    return warnings;
  }

  private boolean usesZip() {
    return Files.isDirectory(unpackedZip()) || nearestInRepository("package.json").isEmpty();
  }

  private Path unpackedZip() {
    return repository.resolve("tools/lockstep");
  }

  private Path action() {
    return (usesZip() ? unpackedZip() : installFolder().resolve("node_modules/lockstep"))
        .resolve("action");
  }

  /** A workspace installs its members' packages at its own root. */
  private Path installFolder() {
    return nearestInRepository("package-lock.json")
        .or(() -> nearestInRepository("package.json"))
        .orElse(project);
  }

  private Optional<Path> nearestInRepository(String file) {
    return nearestWith(project, file).filter(folder -> folder.startsWith(repository));
  }

  private static Optional<Path> nearestWith(Path start, String file) {
    return Stream.iterate(start, Objects::nonNull, Path::getParent)
        .filter(folder -> Files.exists(folder.resolve(file)))
        .findFirst();
  }

  private String fromRepository(Path path) {
    return "./" + TextFile.name(repository.relativize(path));
  }

  private String quoted(Path path) {
    return "'" + fromRepository(path).replace("'", "''") + "'";
  }
}
