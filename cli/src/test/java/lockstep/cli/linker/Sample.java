package lockstep.cli.linker;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Every form of call site, and what each gives. */
@SuppressWarnings("UnnecessaryLambda")
public final class Sample implements Callable<List<Object>> {
  private final List<Object> results = new ArrayList<>();

  private record Point(int x, double y, String name, boolean seen) {}

  private record Empty() {}

  private interface Greeter {
    default Supplier<String> greeting() {
      return () -> "hello " + name();
    }

    String name();
  }

  private final class Inner {
    Runnable reach() {
      return () -> results.add(secret(3));
    }
  }

  @Override
  public List<Object> call() {
    captures(5L, 0.5, 'c');
    references();
    conversions();
    records();
    return results;
  }

  private void captures(long wide, double real, char letter) {
    DoubleSupplier sum = () -> wide + real + letter + secret(1);
    Greeter greeter = () -> "you";
    new Inner().reach().run();
    Supplier<String> kept = (Supplier<String> & Serializable) () -> "serializable";
    results.addAll(List.of(sum.getAsDouble(), greeter.greeting().get(), kept.get()));
  }

  private void references() {
    Function<Integer, Integer> bound = this::secret;
    BiFunction<Sample, Integer, Integer> unbound = Sample::secret;
    Predicate<List<?>> ofInterface = List::isEmpty;
    Supplier<List<String>> staticOfInterface = List::of;
    Function<String, StringBuilder> constructor = StringBuilder::new;
    IntFunction<int[]> array = int[]::new;
    Consumer<Object> dropsResult = results::add;
    dropsResult.accept(bound.apply(2));
    results.add(unbound.apply(this, 4));
    results.add(ofInterface.test(staticOfInterface.get()));
    results.add(constructor.apply("ab").reverse().toString());
    results.add(array.apply(3).length);
  }

  private void conversions() {
    IntToDoubleFunction widens = Math::sqrt;
    ToLongFunction<Integer> unboxesAndWidens = Long::reverseBytes;
    ToIntFunction<Character> widensCharacter = Integer::bitCount;
    ToIntFunction<List<Integer>> unboxesGeneric = Sample::first;
    Function<String, Object> boxes = String::length;
    results.add(widens.applyAsDouble(9));
    results.add(unboxesAndWidens.applyAsLong(1));
    results.add(widensCharacter.applyAsInt('a'));
    results.add(unboxesGeneric.applyAsInt(List.of(7)));
    results.add(boxes.apply("four"));
  }

  private void records() {
    Point point = new Point(1000, Double.NaN, null, true);
    List<Object> others = new ArrayList<>();
    others.add(new Point(1000, Double.NaN, null, true));
    others.add(new Point(1001, Double.NaN, null, true));
    others.add(new Point(1000, 0, null, true));
    others.add(new Point(1000, Double.NaN, "", true));
    others.add(new Point(1000, Double.NaN, null, false));
    others.add(new Empty());
    others.add(null);
    for (Object other : others) {
      results.add(point.equals(other));
      results.add(new Empty().equals(other));
      results.add(other == null ? "" : other.hashCode() + " " + other);
    }
    results.add(new Point(0, 0.0, "a", true).equals(new Point(0, -0.0, "a", true)));
  }

  private static <T> T first(List<T> list) {
    return list.get(0);
  }

  private int secret(int number) {
    return number * 11 + results.size();
  }
}
