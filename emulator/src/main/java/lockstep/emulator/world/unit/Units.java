package lockstep.emulator.world.unit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import lockstep.emulator.engine.Engine;
import lockstep.emulator.world.player.Player;
import lockstep.emulator.world.space.Area;
import lockstep.emulator.world.space.Bounds;
import org.jspecify.annotations.Nullable;

/** All units of one client: where they are, and who watches them move. */
public final class Units {
  private final Engine engine;
  private final Bounds bounds;
  private final Items items;
  private final List<Unit> all = new ArrayList<>();
  private final Grid<Unit> grid = new Grid<>();
  private final RegionWatch regions;
  private final RangeWatch ranges;
  private final Selections selections = new Selections();

  public Units(Engine engine, Bounds bounds, Items items) {
    this.engine = engine;
    this.bounds = bounds;
    this.items = items;
    this.regions = new RegionWatch(engine);
    this.ranges = new RangeWatch(engine, grid);
  }

  /** A view of those that exist, dead or alive, oldest first. */
  public List<Unit> all() {
    return Collections.unmodifiableList(all);
  }

  /** Those that can be selected and given orders, oldest first. */
  public List<Unit> able() {
    List<Unit> able = new ArrayList<>();
    for (int index = 0; index < all.size(); index++) {
      Unit unit = all.get(index);
      if (unit.isSelectable() && !unit.isPaused()) {
        able.add(unit);
      }
    }
    return able;
  }

  public RegionWatch regions() {
    return regions;
  }

  public RangeWatch ranges() {
    return ranges;
  }

  public Selections selections() {
    return selections;
  }

  /** Any type but 0 is taken to exist. */
  public @Nullable Unit create(Player owner, int typeId, float x, float y, float facing) {
    if (typeId == 0) {
      return null;
    }
    Unit unit = new Unit(engine, this, owner, typeId);
    all.add(unit);
    grid.place(unit, bounds.holdX(x), bounds.holdY(y), false);
    unit.face(facing);
    Classification.initialise(unit);
    ranges.recheck();
    regions.moved(unit, Float.NaN, Float.NaN);
    return unit;
  }

  /** Those that pass the test, newest first. */
  public List<Unit> matching(Predicate<Unit> test) {
    engine.lua().charge(all.size());
    List<Unit> found = new ArrayList<>();
    for (int index = all.size() - 1; index >= 0; index--) {
      if (test.test(all.get(index))) {
        found.add(all.get(index));
      }
    }
    return found;
  }

  /** The living and dead units that stand in an area, in the game's order. */
  public List<Unit> inside(Area area) {
    return grid.find(area, unit -> area.contains(unit.x(), unit.y()) && unit.isOnMap());
  }

  public List<Unit> within(float range, float x, float y) {
    return grid.find(
        Area.around(x, y, range), unit -> unit.isWithin(range, x, y) && unit.isOnMap());
  }

  Bounds bounds() {
    return bounds;
  }

  Items items() {
    return items;
  }

  void move(Unit unit, float x, float y) {
    float fromX = unit.x();
    float fromY = unit.y();
    grid.place(unit, x, y, true);
    ranges.recheck();
    regions.moved(unit, fromX, fromY);
  }

  void forget(Unit unit) {
    all.remove(Collections.binarySearch(all, unit, Widget.OLDEST_FIRST));
    grid.remove(unit);
    selections.forget(unit);
  }
}
