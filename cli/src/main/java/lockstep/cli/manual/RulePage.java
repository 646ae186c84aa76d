package lockstep.cli.manual;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lockstep.cli.file.TextFile;
import lockstep.emulator.report.Rule;

/** The page on one rule: a title, a one-paragraph summary, then sections with examples. */
public record RulePage(String text) {
  public static RulePage of(Rule rule) {
    return new RulePage(TextFile.packaged("rules/" + rule.id() + ".md"));
  }

  /** The paragraph under the title, on one line. */
  public String summary() {
    return text.split("\n\n", 3)[1].replace('\n', ' ');
  }

  /** The first Lua listing under a heading, such as {@code Wrong}. */
  public String example(String heading) {
    Matcher listing =
        Pattern.compile("\n## " + heading + "\n.*?```lua\n(.*?)```", Pattern.DOTALL).matcher(text);
    if (!listing.find()) {
      throw new IllegalArgumentException("no example under " + heading);
    }
    return listing.group(1);
  }
}
