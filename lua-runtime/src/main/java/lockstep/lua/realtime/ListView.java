package lockstep.lua.realtime;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Models by index, counted from 1 as in Lua. */
final class ListView extends View<Integer> {
  private final List<Model> models = new ArrayList<>();

  @Override
  public int size() {
    return models.size();
  }

  @Override
  public @Nullable Model get(Integer index) {
    return index >= 1 && index <= models.size() ? models.get(index - 1) : null;
  }

  @Override
  public List<Integer> keys() {
    return IntStream.rangeClosed(1, models.size()).boxed().toList();
  }

  @Override
  Iterable<Model> models() {
    return models;
  }

  void insert(int index, Model model, int writer) {
    models.add(index - 1, model);
    announce(new ItemChange<>(ItemChange.Kind.ADDED, index, model, null, writer));
  }
}
