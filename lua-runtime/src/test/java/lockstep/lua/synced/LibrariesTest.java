package lockstep.lua.synced;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class LibrariesTest {
  @ParameterizedTest
  @CsvSource({"synced, 2", "realtime, 4"})
  void canBePastedIntoAMap(String name, int classes) {
    String source = new String(Lab.library(name), UTF_8);
    Lab lab = new Lab();
    int globals = lab.state.env().count();

    assertThat(source)
        .doesNotContain("%")
        .startsWith("-- lockstep library: " + name + "\n")
        .endsWith("\n-- end of lockstep library: " + name + "\n");
    assertThat(lab.eval(source + "return 'the map goes on'")).isEqualTo("the map goes on");
    assertThat(lab.state.env().count()).isEqualTo(globals + classes);
  }
}
