package lockstep.emulator.match;

import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.game.variation.Visit;
import lockstep.emulator.map.coverage.Handlers;
import lockstep.emulator.map.coverage.Marks;
import lockstep.emulator.map.coverage.StartText;
import lockstep.emulator.match.waste.CallbackCosts;
import lockstep.emulator.report.Problem;
import lockstep.emulator.report.Rule;
import lockstep.lua.host.StackEntry;
import org.jspecify.annotations.Nullable;

/**
 * What is seen in passing while matches play: coverage, script errors and emulator-only classes.
 */
public final class Observations {
  /** A script that puts a number in its error would otherwise fill the memory. */
  private static final int MAX_INCIDENTS = 1000;

  private final Marks marks = new Marks();
  private final BitSet nativesCalled = new BitSet();
  private final Handlers handlers = new Handlers();
  private final CallbackCosts costs = new CallbackCosts();
  private final StartText startText = new StartText();
  private final Map<Site, String> sites = new LinkedHashMap<>();
  private final Map<Object, Remark> remarks = new LinkedHashMap<>();
  private @Nullable Problem falseStart;

  /**
   * Something to report that is no desync.
   *
   * @param client the first that had it
   * @param origin the number of the input that led to it
   * @param fatal whether it fails the run, as a scenario's error does
   * @param altered whether a restraint had acted in its match, and so may have caused it
   */
  public record Remark(
      Rule rule,
      String message,
      List<StackEntry> stack,
      long timeMicros,
      int client,
      int origin,
      boolean fatal,
      boolean altered) {
    /** Whether a callback of the map raised it. */
    public boolean isCallbackError() {
      return rule == Rule.SCRIPT_ERROR && !fatal;
    }

    public int turn() {
      return (int) ((timeMicros + Match.TURN_MICROS - 1) / Match.TURN_MICROS);
    }
  }

  public Marks marks() {
    return marks;
  }

  /** The indexes of the natives that were called. */
  public BitSet nativesCalled() {
    return nativesCalled;
  }

  public StartText startText() {
    return startText;
  }

  /** Why the map did not get going, though no error ended its match. */
  public Optional<Problem> falseStart() {
    return Optional.ofNullable(falseStart);
  }

  void falseStart(Problem problem) {
    falseStart = problem;
  }

  public CallbackCosts costs() {
    return costs;
  }

  public Handlers handlers() {
    return handlers;
  }

  /** Each site that was reached, and what differs there. */
  public Map<Site, String> sites() {
    return Collections.unmodifiableMap(sites);
  }

  public Collection<Remark> remarks() {
    return Collections.unmodifiableCollection(remarks.values());
  }

  /** Takes out those that would fail the run, and gives them. */
  public List<Remark> removeFatal() {
    List<Remark> fatal = remarks.values().stream().filter(Remark::fatal).toList();
    remarks.values().removeIf(Remark::fatal);
    return fatal;
  }

  /** The first error that callbacks raised at each place, by a key that is alike in all matches. */
  public Map<Object, Remark> callbackErrors() {
    Map<Object, Remark> errors = new LinkedHashMap<>(remarks);
    errors.values().removeIf(remark -> !remark.isCallbackError());
    return errors;
  }

  /** Adds all but the errors of callbacks, which a restraint may have caused. */
  public void addAll(Observations other) {
    other.falseStart().ifPresent(this::falseStart);
    marks.addAll(other.marks);
    nativesCalled.or(other.nativesCalled);
    handlers.addAll(other.handlers);
    costs.addAll(other.costs);
    startText.addAll(other.startText);
    other.sites.forEach(sites::putIfAbsent);
    other.remarks.forEach(
        (key, remark) -> {
          if (!remark.isCallbackError()) {
            remark(key, remark);
          }
        });
  }

  boolean hasRemark(Object key) {
    return remarks.containsKey(key);
  }

  void reached(Visit visit) {
    sites.putIfAbsent(visit.site().forAllCallers(), visit.what());
  }

  /** Keeps the first remark for each key. */
  void remark(Object key, Remark remark) {
    if (remarks.size() < MAX_INCIDENTS || remark.fatal()) {
      remarks.putIfAbsent(key, remark);
    }
  }
}
