package lockstep.emulator.proof.diagnosis;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lockstep.emulator.game.engine.Seating;
import lockstep.emulator.game.variation.Numbering;
import lockstep.emulator.game.variation.Site;
import lockstep.emulator.game.variation.Visit;
import lockstep.emulator.map.coverage.LoopBody;
import lockstep.emulator.match.Client;
import lockstep.emulator.match.Match;
import lockstep.emulator.match.assumption.Assumed;
import lockstep.emulator.proof.shrinking.Trail;
import lockstep.lua.code.Code;
import lockstep.lua.host.StackEntry;
import org.jspecify.annotations.Nullable;

/**
 * A divergence, played again with its last turn traced: its effect, and the sites that could have
 * caused it.
 */
final class TracedDivergence {
  private final Divergence divergence;
  private final TraceComparison comparison;
  private final List<Visit> visits;
  private final List<Visit> pinnedVisits;
  private final boolean altered;
  private final List<Assumed> assumed;
  private final Write effect;
  private final Numbering numbering;

  private TracedDivergence(Divergence divergence, Match match, TraceComparison comparison) {
    this.divergence = divergence;
    this.comparison = comparison;
    this.visits = match.visits().stream().filter(visit -> !visit.isPinned()).toList();
    this.pinnedVisits = match.visits().stream().filter(Visit::isPinned).toList();
    this.altered = match.isAltered();
    this.assumed = match.assumed();
    this.numbering = match.numbering();
    this.effect = comparison.suspects().get(0);
  }

  static TracedDivergence play(Divergence divergence) {
    return playOn(divergence, divergence.replayThrough(divergence.turn() - 1));
  }

  /** {@code match} has played all but the last turn. */
  static TracedDivergence playOn(Divergence divergence, Match match) {
    TraceComparison comparison = traceTurn(match, divergence.turn(), true);
    if (comparison.suspects().isEmpty()) {
      throw new IllegalStateException("a desync did not repeat when its match was played again");
    }
    return new TracedDivergence(divergence, match, comparison);
  }

  /** Plays one more turn with tracing on. */
  static TraceComparison traceTurn(Match match, int turn, boolean withBranches) {
    List<Trace> traces = match.playing().stream().map(Trace::attach).toList();
    if (withBranches) {
      traces.forEach(Trace::watchBranches);
    }
    match.playThrough(turn);
    return new TraceComparison(
        traces.stream().filter(trace -> trace.client().isPlaying()).toList());
  }

  Divergence divergence() {
    return divergence;
  }

  Trail trail() {
    return divergence.trail(effect.origin());
  }

  TraceComparison comparison() {
    return comparison;
  }

  /** The earliest write that differs. */
  Write effect() {
    return effect;
  }

  /** The effect's client and one that disagrees with it, or all if no two show the effect. */
  Trials.Subject subject() {
    Trace own = comparison.traceOf(effect);
    List<Trace> needed =
        comparison.traces().stream()
            .filter(other -> other != own)
            .map(other -> List.of(own, other))
            .filter(pair -> new TraceComparison(pair).suspects(effect.signature()))
            .findFirst()
            .orElse(comparison.traces());
    return new Trials.Subject(
        divergence,
        effect.signature(),
        needed.stream().map(trace -> trace.client().index()).toList(),
        numbering);
  }

  /** Those of these sites that varied, in the order in which they were first reached. */
  List<Visit> visitsOf(Collection<Site> sites) {
    Set<Site> wanted = Set.copyOf(sites);
    return visits.stream().filter(visit -> wanted.contains(visit.site())).toList();
  }

  List<Assumed> assumed() {
    return assumed;
  }

  /** Whether a restraint had made the match play otherwise than it could in the game. */
  boolean isAltered() {
    return altered;
  }

  /** The error that made some client skip the effect's call, if one did. */
  Optional<Trace.Raised> skippingError() {
    TracedCall call = effect.call();
    if (call == null) {
      return Optional.empty();
    }
    Trace survivor = comparison.traceOf(effect);
    Set<Code> running = call.stack().stream().map(StackEntry::code).collect(Collectors.toSet());
    return comparison.traces().stream()
        .filter(trace -> trace.countOf(call.signature()) < survivor.countOf(call.signature()))
        .flatMap(
            trace ->
                trace.errors().stream()
                    .filter(error -> trace.countOf(error) > survivor.countOf(error)))
        .filter(error -> error.ended().stream().anyMatch(frame -> running.contains(frame.code())))
        .findFirst();
  }

  /** The sites that it reached with a pin on them. */
  List<Visit> pinnedVisits() {
    return pinnedVisits;
  }

  /** The sites that the effect's client reached in the effect's turn, before it. */
  List<Site> sitesInLastTurn() {
    return comparison.traceOf(effect).sitesBefore(effect);
  }

  /** The sites that varied, likeliest cause first: the nearer before the effect, the likelier. */
  List<Site> candidates() {
    Stream<Site> earlier =
        visits.stream()
            .sorted(Comparator.comparingLong(Visit::lastOrder).reversed())
            .map(Visit::site);
    return Stream.concat(sitesInLastTurn().stream(), earlier).distinct().toList();
  }

  /**
   * The effect, and the further writes of the same stretch of code that only some clients ran.
   * Taking a local block whole saves playing the match again for each of its lines. What an error
   * made a client skip is one effect.
   */
  List<Write> effectsOfBlock() {
    TracedCall first = effect.call();
    if (first == null || !comparison.isUneven(first) || skippingError().isPresent()) {
      return List.of(effect);
    }
    int end =
        comparison.traceOf(effect).calls().stream()
            .skip(first.order())
            .filter(call -> call.timeMicros() != first.timeMicros() || !comparison.isUneven(call))
            .mapToInt(TracedCall::order)
            .findFirst()
            .orElse(Integer.MAX_VALUE);
    Map<Long, Write> bySignature = new LinkedHashMap<>();
    for (Write write : comparison.suspects()) {
      TracedCall call = write.call();
      if (call != null
          && write.client() == effect.client()
          && call.order() >= first.order()
          && call.order() < end
          && isSibling(call, first)) {
        bySignature.putIfAbsent(call.signature(), write);
      }
    }
    return List.copyOf(bySignature.values());
  }

  /**
   * The effect, and the further writes of a loop that differ: those that were made while the
   * function of the loop, or else that of the effect, was running for the same callers.
   */
  List<Write> effectsOfLoop(Site loop) {
    TracedCall first = effect.call();
    if (first == null || first.stack().isEmpty()) {
      return List.of(effect);
    }
    List<Code> running = first.stack().stream().map(StackEntry::code).toList();
    StackEntry author = divergence.program().blame(first.stack()).orElseThrow();
    int depth =
        running.indexOf(
            running.contains(loop.entry().code()) ? loop.entry().code() : author.code());
    List<StackEntry> callers = first.stack().subList(depth + 1, running.size());
    Set<Integer> body =
        LoopBody.around(running.get(depth), first.stack().get(depth).pc())
            .boxed()
            .collect(Collectors.toSet());
    Map<Long, Write> bySignature = new LinkedHashMap<>(Map.of(effect.signature(), effect));
    for (Write write : comparison.suspects()) {
      TracedCall call = write.call();
      if (call != null && call.way().equals(first.way())) {
        int at = call.stack().size() - callers.size() - 1;
        if (at >= 0
            && call.stack().get(at).code().equals(running.get(depth))
            && call.stack().subList(at + 1, call.stack().size()).equals(callers)
            && body.contains(call.stack().get(at).pc())) {
          bySignature.putIfAbsent(call.signature(), write);
        }
      }
    }
    return List.copyOf(bySignature.values());
  }

  /** Whether the players' clients agree with each other, and that is no chance. */
  boolean hitsOnlyObservers() {
    List<Seating.Seat> seats = divergence.setup().seating().seats();
    List<Client> players =
        comparison.traces().stream()
            .map(Trace::client)
            .filter(client -> !seats.get(client.index()).observer())
            .toList();
    return players.size() >= 2 && players.stream().map(Client::digest).distinct().count() == 1;
  }

  /** Whether both were made by the same run of the same callback, as far as their stacks tell. */
  private static boolean isSibling(TracedCall call, TracedCall other) {
    return orderOf(call.outer()) == orderOf(other.outer()) && rootOf(call).equals(rootOf(other));
  }

  private static int orderOf(@Nullable TracedCall call) {
    return call == null ? -1 : call.order();
  }

  private static Optional<Code> rootOf(TracedCall call) {
    return call.stack().stream().map(StackEntry::code).reduce((inner, outer) -> outer);
  }
}
