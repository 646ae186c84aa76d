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
public final class Corpus {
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

  private Corpus(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  public static Corpus initial(Chunk script) {
    return new Corpus(Vocabulary.of(List.of(script)));
  }

  /**
   * This, and what a match added. {@code fatal} is the input during which it met a limit, if any.
   */
  public Corpus learn(Fuzzer fuzzer, @Nullable Input fatal) {
    Set<Chunk> chunks = fuzzer.marks().chunks();
    boolean loadedMore = chunks.size() > Math.max(1, marks.chunks().size());
    Corpus next = new Corpus(loadedMore ? Vocabulary.of(chunks) : vocabulary);
    next.marks.addAll(marks);
    next.tries.putAll(tries);
    next.values.putAll(values);
    next.followed.addAll(followed);
    next.sequences.addAll(sequences);
    next.harmful.addAll(harmful);
    next.add(fuzzer);
    if (fatal != null) {
      next.harmful.add(Fuzzer.gist(fatal));
    }
    return next;
  }

  private void add(Fuzzer fuzzer) {
    if (marks.addAll(fuzzer.marks()) > 0 && !fuzzer.sequence().isEmpty()) {
      sequences.add(fuzzer.sequence());
    }
    if (sequences.size() > MAX_SEQUENCES) {
      sequences.remove(0);
    }
    fuzzer.goals().all().forEach(goal -> tries.merge(goal.key(), goal.tries(), Integer::sum));
    fuzzer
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
    followed.addAll(fuzzer.hints().followed());
    harmful.addAll(fuzzer.harmful());
  }
}
