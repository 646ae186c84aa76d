package lockstep.emulator.repl;

import java.util.List;
import lockstep.emulator.report.Finding;
import lockstep.emulator.report.Problem;
import org.jspecify.annotations.Nullable;

/** Hears what happens in a session, as it happens. Texts may hold anything that a map put there. */
public interface Viewer {
  /** What clients printed or were shown, or what a line gave. */
  void show(List<ClientText> texts);

  /** A line raised an error on these clients, and is undone. */
  void failed(List<ClientText> messages);

  /** A desync with its cause, or a warning about the map. */
  void found(Finding finding);

  /** The clients have desynced; {@code unexplained} is null if the cause has just been reported. */
  void desynced(@Nullable Problem unexplained);

  /** Something about the session itself. */
  void note(String text);
}
