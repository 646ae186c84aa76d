package lockstep.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** scripts/npm/test lints these workflows and runs their steps. */
class GithubWorkflowTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void makeRepository() {
    shell = new Shell(folder);
    shell.write(".git/HEAD", "");
  }

  @Test
  void aProjectWithoutNpmUsesTheZipAndIsToldToUnpackIt() {
    assertThat(shell.run(0, "init --github").err()).contains("unpack lockstep's zip");

    assertThat(shell.read("lockstep.toml")).contains("map = \".\"");
    assertThat(shell.read(GithubWorkflow.NAME))
        .contains("setup-java", "uses: './tools/lockstep/action'")
        .doesNotContain("npm");
  }

  @Test
  void aWorkspacesMemberGetsItsWorkflowAtTheRepositorysRoot() {
    shell.write("package-lock.json", "{}");
    shell.write("node_modules/lockstep/action/action.yml", "");
    shell.write("maps/Tom's/package.json", "{}");

    Shell.Result result = new Shell(folder.resolve("maps/Tom's")).run(0, "init --github");

    assertThat(result.err()).doesNotContain("warning");
    assertThat(shell.read(GithubWorkflow.NAME))
        .containsSubsequence(
            "npm ci",
            "working-directory: './'",
            "npm run build",
            "working-directory: './maps/Tom''s'",
            "uses: './node_modules/lockstep/action'",
            "config: './maps/Tom''s/lockstep.toml'")
        .doesNotContain("setup-java", "npx");
  }

  @Test
  void saysWhatAnNpmProjectLacks() {
    shell.write("package.json", "{}");

    assertThat(shell.run(0, "init --github").err())
        .contains("npm install --save-dev", "needs a package-lock.json");
  }

  @Test
  void keepsSettingsAndNeverOverwritesAWorkflow() {
    shell.write("lockstep.toml", "seed = 7\n");
    assertThat(shell.run(2, "init --github map.lua").err()).contains("lockstep.toml exists");
    assertThat(folder.resolve(".github")).doesNotExist();

    shell.run(0, "init --github");
    shell.write(GithubWorkflow.NAME, "edited");

    assertThat(shell.run(2, "init --github").err()).contains("lockstep.yml exists");
    assertThat(shell.read("lockstep.toml")).isEqualTo("seed = 7\n");
    assertThat(shell.read(GithubWorkflow.NAME)).isEqualTo("edited");
  }
}
