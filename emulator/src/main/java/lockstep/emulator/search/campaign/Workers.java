package lockstep.emulator.search.campaign;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import lockstep.emulator.report.CannotJudge;

/** The threads that play matches. Callbacks nest on the Java stack, so theirs are deep. */
public final class Workers implements AutoCloseable {
  private static final long STACK_BYTES = 256L << 20;
  private static final long MOMENT_MILLIS = 200;

  /** For the map, the search's checkpoints and Java's young generation. */
  private static final long RESERVED_BYTES = 512L << 20;

  /** A match, its checkpoints, and those of a proof. */
  private static final int COPIES_PER_JOB = 5;

  private final ThreadPoolExecutor pool;

  public Workers(int count) {
    pool =
        new ThreadPoolExecutor(
            count, count, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Workers::threadFor);
  }

  private static Thread threadFor(Runnable job) {
    Thread thread = new Thread(null, job, "lockstep-match", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  /** Starts a job on a further thread, so that any other job may wait for it. */
  static <T> Future<T> startBeside(Callable<T> job) {
    FutureTask<T> task = new FutureTask<>(job);
    threadFor(task).start();
    return task;
  }

  /** From now on only so many play at once as Java's heap has room for. That changes no result. */
  void fit(long matchBytes) {
    long heap = Runtime.getRuntime().maxMemory();
    long room = Math.max(heap / 4, heap - RESERVED_BYTES);
    int count =
        (int)
            Math.max(1, Math.min(pool.getCorePoolSize(), room / (COPIES_PER_JOB * matchBytes + 1)));
    pool.setCorePoolSize(count);
    pool.setMaximumPoolSize(count);
  }

  public <T> Future<T> start(Callable<T> job) {
    return pool.submit(job);
  }

  /**
   * Waits a moment for a job, and says whether {@link #await} would now return or throw at once.
   */
  static boolean endsSoon(Future<?> job) {
    try {
      job.get(MOMENT_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException e) {
      return job.isDone();
    }
    return true;
  }

  /** Waits for a job, and gives its result or throws what it threw. */
  public static <T> T await(Future<T> job) {
    try {
      return job.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CannotJudge("the run was interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    }
  }

  public <T> T run(Callable<T> job) {
    return await(start(job));
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }

  /** Runs the jobs, and gives their results in order. */
  public <T> List<T> runAll(List<Callable<T>> jobs) {
    return jobs.stream().map(this::start).toList().stream().map(Workers::await).toList();
  }
}
