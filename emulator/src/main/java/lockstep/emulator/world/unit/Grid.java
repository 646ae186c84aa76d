package lockstep.emulator.world.unit;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import lockstep.emulator.world.space.Area;

/**
 * Finds widgets by place, in the game's order: by squares of 256, in rows from the south and each
 * from the west. Within a square the newest comes first, so the order depends on state alone.
 */
final class Grid<W extends Widget> {
  private static final int SQUARE = 256;
  private static final int HALF_SIDE_SQUARES = 1 << 10;

  private final NavigableMap<Long, W> widgets = new TreeMap<>();

  /** Sets the widget's position, and files it there. */
  void place(W widget, float x, float y, boolean filed) {
    long from = key(widget, widget.x(), widget.y());
    long to = key(widget, x, y);
    widget.storePosition(x, y);
    if (!filed || from != to) {
      widgets.remove(from);
      widgets.put(to, widget);
    }
  }

  void remove(W widget) {
    widgets.remove(key(widget, widget.x(), widget.y()));
  }

  /** Those that pass the test, of the widgets in the squares that the area touches. */
  List<W> find(Area area, Predicate<W> test) {
    List<W> found = new ArrayList<>();
    int west = square(area.minX());
    int east = square(area.maxX());
    int north = square(area.maxY());
    Long next = west <= east ? widgets.ceilingKey(key(square(area.minY()), west)) : null;
    while (next != null && row(next) <= north) {
      int row = row(next);
      for (W widget : widgets.subMap(key(row, west), key(row, east + 1)).values()) {
        if (test.test(widget)) {
          found.add(widget);
        }
      }
      next = widgets.ceilingKey(key(row + 1, west));
    }
    return found;
  }

  private static long key(Widget widget, float x, float y) {
    return key(square(y), square(x)) + Integer.MAX_VALUE - widget.birth();
  }

  private static long key(int row, int column) {
    return ((long) row << 48) + ((long) column << 32);
  }

  private static int row(long key) {
    return (int) (key >>> 48);
  }

  private static int square(float coordinate) {
    return HALF_SIDE_SQUARES
        + Math.max(
            -HALF_SIDE_SQUARES, Math.min((int) Math.floor(coordinate / SQUARE), HALF_SIDE_SQUARES));
  }
}
