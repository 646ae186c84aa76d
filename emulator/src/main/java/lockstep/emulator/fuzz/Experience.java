package lockstep.emulator.fuzz;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lockstep.emulator.coverage.Marks;
import lockstep.emulator.input.Input;
import lockstep.emulator.input.TimedInput;
import lockstep.lua.code.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * What the matches of a run have learnt so far. Immutable, so that matches that overlap can share
 * it.
 */
public final class Experience {
  private static final int MAX_SEQUENCES = 32;
  private static final int MAX_VALUES_PER_TOPIC = 2000;

  final Vocabulary vocabulary;
  final Marks marks = new Marks();

  /** How many inputs were spent on each goal. */
  final Map<Long, Integer> tries = new HashMap<>();

  /** For each kind's parameter, the values that the script was seen to look for. */
  final Map<String, List<Object>> values = new HashMap<>();

  /** The keys of the hints that were followed. */
  final Set<String> followed = new HashSet<>();

  /** Sequences of inputs that ended with one that reached new code. */
  final List<List<TimedInput>> sequences = new ArrayList<>();

  /** Inputs that ended a match early, and the goals that they were for. */
  final Set<Object> harmful = new HashSet<>();

  private Experience(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  public static Experience initial(Chunk script) {
    return new Experience(Vocabulary.of(List.of(script)));
  }

  /**
   * This, and what a match added. {@code fatal} is the input during which it met a limit, if any.
   */
  public Experience learn(Explorer explorer, @Nullable Input fatal) {
    Set<Chunk> chunks = explorer.marks().chunks();
    boolean loadedMore = chunks.size() > Math.max(1, marks.chunks().size());
    Experience next = new Experience(loadedMore ? Vocabulary.of(chunks) : vocabulary);
    next.marks.addAll(marks);
    next.tries.putAll(tries);
    next.values.putAll(values);
    next.followed.addAll(followed);
    next.sequences.addAll(sequences);
    next.harmful.addAll(harmful);
    next.add(explorer);
    if (fatal != null) {
      next.harmful.add(Explorer.gist(fatal));
    }
    return next;
  }

  private void add(Explorer explorer) {
    if (marks.addAll(explorer.marks()) > 0 && !explorer.sequence().isEmpty()) {
      sequences.add(explorer.sequence());
    }
    if (sequences.size() > MAX_SEQUENCES) {
      sequences.remove(0);
    }
    explorer.goals().all().forEach(goal -> tries.merge(goal.key(), goal.tries(), Integer::sum));
    explorer
        .hints()
        .values()
        .forEach(
            (topic, found) ->
                values.merge(
                    topic,
                    List.copyOf(found),
                    (held, more) ->
                        Stream.concat(held.stream(), more.stream())
                            .distinct()
                            .limit(MAX_VALUES_PER_TOPIC)
                            .toList()));
    followed.addAll(explorer.hints().followed());
    harmful.addAll(explorer.harmful());
  }
}
