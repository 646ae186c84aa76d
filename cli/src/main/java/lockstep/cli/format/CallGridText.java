package lockstep.cli.format;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import lockstep.cli.text.Palette;
import lockstep.cli.text.Visible;
import lockstep.emulator.report.GameTime;
import lockstep.emulator.report.Timeline;

/**
 * The clients' calls side by side, as text. A {@code !} marks a call that wrote differing state.
 */
record CallGridText(Palette palette) {
  private static final int COLUMNS_PER_TABLE = 3;
  private static final int TIME_WIDTH = 9;
  private static final int TABLE_WIDTH = 108;

  String render(Timeline timeline) {
    CallGrid grid = CallGrid.of(timeline);
    StringBuilder out = new StringBuilder();
    int columns = grid.headings().size();
    for (int from = 0; from < columns; from += COLUMNS_PER_TABLE) {
      int to = Math.min(columns, from + COLUMNS_PER_TABLE);
      int width = TABLE_WIDTH / Math.min(columns, COLUMNS_PER_TABLE) - " | ! ".length();
      out.append('\n');
      row(
          out,
          "time",
          grid.headings().subList(from, to).stream()
              .map(text -> Cell.of(text, false, width))
              .toList(),
          width);
      String place = "";
      for (CallGrid.Row row : grid.rows()) {
        List<Optional<Timeline.Call>> calls = row.cells().subList(from, to);
        String next =
            calls.stream()
                .flatMap(Optional::stream)
                .findFirst()
                .map(call -> SourceLine.address(call.position()))
                .orElse(place);
        if (!next.equals(place)) {
          out.append(" ".repeat(TIME_WIDTH))
              .append(palette.margin(" + " + Visible.line(next)))
              .append('\n');
        }
        place = next;
        row(
            out,
            GameTime.text(row.time()),
            calls.stream()
                .map(
                    call ->
                        call.map(each -> Cell.of(each.text(), each.differs(), width))
                            .orElse(Cell.EMPTY))
                .toList(),
            width);
      }
    }
    return out.toString();
  }

  private void row(StringBuilder out, String time, List<Cell> cells, int width) {
    int height = cells.stream().mapToInt(cell -> cell.lines().size()).max().orElse(0);
    for (int i = 0; i < height; i++) {
      String left = i == 0 ? time : "";
      StringBuilder line =
          new StringBuilder(" ".repeat(Math.max(0, TIME_WIDTH - left.length())) + left);
      for (Cell cell : cells) {
        String text = i < cell.lines().size() ? cell.lines().get(i) : "";
        line.append(palette.margin(" | "))
            .append(cell.differs() ? palette.error((i == 0 ? "! " : "  ") + text) : "  " + text)
            .append(" ".repeat(width - text.codePointCount(0, text.length())));
      }
      out.append(line.toString().stripTrailing()).append('\n');
    }
  }

  /** Long calls wrap, because the argument that differs may be the last. */
  private record Cell(List<String> lines, boolean differs) {
    static final Cell EMPTY = new Cell(List.of(), false);

    static Cell of(String text, boolean differs, int width) {
      Pattern piece = Pattern.compile(".{1," + width + "}(?= |$)|.{" + width + "}");
      return new Cell(
          piece.matcher(Visible.line(text)).results().map(hit -> hit.group().strip()).toList(),
          differs);
    }
  }
}
