package lockstep.emulator.proof.diagnosis;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lockstep.emulator.game.engine.LimitReached;
import lockstep.emulator.game.variation.Numbering;
import lockstep.emulator.game.variation.Pins;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.match.Match;
import lockstep.lua.host.LimitExceeded;

/** Experiments on one divergence: does its effect remain when certain sites are pinned? */
final class Trials {
  private final Divergence divergence;
  private final Subject subject;
  private final TurnStart pinnedFrom;
  private final Map<Pins, Result> known = new HashMap<>();

  /** What became of the effect. */
  enum Fate {
    REMAINS,
    /** The match ran as before up to the effect's turn, and the effect did not happen. */
    GONE,
    /** The pins changed the match before that turn, so the effect's absence proves nothing. */
    DERAILED
  }

  /** With the signatures of the writes that still differed. */
  record Result(Fate fate, Set<Long> differing) {}

  /** An effect, and the clients that it takes to see it. Trials play no others. */
  record Subject(
      Divergence divergence, long signature, List<Integer> clients, Numbering numbering) {
    boolean hasAll() {
      return clients.size() == divergence.setup().seating().seats().size();
    }

    Subject onAll() {
      return new Subject(divergence, signature, divergence.setup().seating().clients(), numbering);
    }
  }

  Trials(Subject subject, int firstPinnedTurn) {
    this(subject, new TurnStart(subject.divergence(), firstPinnedTurn));
  }

  Trials(Subject subject, TurnStart pinnedFrom) {
    this.divergence = subject.divergence();
    this.subject = subject;
    this.pinnedFrom = pinnedFrom;
  }

  /** The same experiments on every client. */
  Trials onAll() {
    return subject.hasAll() ? this : new Trials(subject.onAll(), pinnedFrom);
  }

  Result pinning(Collection<Site> sites) {
    return with(Pins.NONE.pinning(sites));
  }

  Result with(Pins pins) {
    return known.computeIfAbsent(pins, this::play);
  }

  int firstPinnedTurn() {
    return pinnedFrom.turn();
  }

  private Result play(Pins pins) {
    try {
      Match match = pinnedFrom.under(divergence.restraints().with(pins));
      match.keepOnly(subject.clients());
      match.numbering().follow(subject.numbering());
      if (!match.playThrough(divergence.turn() - 1)
          || match.agreedDigest() != divergence.digestBefore()) {
        return new Result(Fate.DERAILED, Set.of());
      }
      Set<Long> differing =
          TracedDivergence.traceTurn(match, divergence.turn(), false).suspects().stream()
              .map(Write::signature)
              .collect(Collectors.toSet());
      return new Result(
          differing.contains(subject.signature()) ? Fate.REMAINS : Fate.GONE, differing);
    } catch (LimitReached | LimitExceeded e) {
      return new Result(Fate.DERAILED, Set.of());
    }
  }
}
