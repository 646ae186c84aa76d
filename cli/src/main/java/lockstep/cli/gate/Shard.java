package lockstep.cli.gate;

/** One of {@code count} parts of a run; {@code index} is from 1. */
public record Shard(int index, int count) {
  public static final int MAX_COUNT = 1000;
  public static final Shard WHOLE = new Shard(1, 1);

  public boolean isValid() {
    return index >= 1 && index <= count && count <= MAX_COUNT;
  }

  public boolean isWhole() {
    return count == 1;
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
