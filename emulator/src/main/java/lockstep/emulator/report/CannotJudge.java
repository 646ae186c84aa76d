package lockstep.emulator.report;

/** Thrown for bad input: an unreadable map, a syntax error, a failed start or a limit. */
public final class CannotJudge extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Problem problem;

  public CannotJudge(Problem problem) {
    super(problem.message());
    this.problem = problem;
  }

  public CannotJudge(String message) {
    this(new Problem(message, null));
  }

  public Problem problem() {
    return problem;
  }
}
