package lockstep.cli.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import lockstep.cli.Samples;
import lockstep.cli.gate.GateResult;
import lockstep.cli.text.Palette;
import lockstep.cli.text.Visible;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

/** Text from a map stays text in every report. */
class InertTextTest {
  private static String render(Format format) {
    SavedReplays replays = new SavedReplays(Map.of(Samples.HOSTILE, Samples.HOSTILE), List.of());
    return format.render(
        GateResult.of(Samples.compared(Samples.hostile())),
        replays,
        new TextReport.Style(Palette.PLAIN, true));
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void nothingActsOnATerminalOrInALog(Format format) {
    String report = render(format);

    assertThat(report)
        .contains("evil")
        .doesNotContain(
            "\033", "\u009b", "\u202e", "\0", "\uffff", "\ud800", "\r", "##[", "##vso[");
    if (format != Format.GITHUB) {
      assertThat(report.lines()).noneMatch(line -> line.strip().startsWith("::"));
    }
  }

  @Test
  void annotationsAreOnlyOurs() {
    assertThat(render(Format.GITHUB).lines())
        .hasSize(6)
        .allMatch(
            line ->
                line.matches(
                    "::(error|warning|notice) (file=[^:,]+,line=1,col=\\d+,)?title=[a-z ]+::.+"))
        .allMatch(line -> line.contains("%250A"));
  }

  @Test
  void markupIsEscapedInThePage() {
    assertThat(render(Format.HTML))
        .contains("&lt;script&gt;", "{{title}}")
        .doesNotContain("<script", "<img");
  }

  @Test
  void junitIsWellFormed() throws Exception {
    Document xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(render(Format.JUNIT))));

    assertThat(xml.getElementsByTagName("script").getLength()).isZero();
    assertThat(xml.getElementsByTagName("failure").item(0).getTextContent())
        .contains("<script>", "]]>&");
  }

  @Test
  void sarifMessagesHoldNoLinkOrPlaceholder() {
    JsonObject run =
        JsonParser.parseString(render(Format.SARIF))
            .getAsJsonObject()
            .getAsJsonArray("runs")
            .get(0)
            .getAsJsonObject();
    JsonObject result = run.getAsJsonArray("results").get(0).getAsJsonObject();

    assertThat(result.getAsJsonObject("message").get("text").getAsString())
        .contains("[a] (1) {{0}}");
  }

  @Test
  void ordinaryTextIsLeftAlone() {
    assertThat(Visible.line("героїня 英雄 🐉 t[#t] a::b")).isEqualTo("героїня 英雄 🐉 t[#t] a::b");
  }
}
