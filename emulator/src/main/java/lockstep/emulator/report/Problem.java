package lockstep.emulator.report;

import org.jspecify.annotations.Nullable;

/**
 * Why a map, or one match of it, could not be judged.
 *
 * @param message the cause and, where there is one, the remedy
 * @param position the script's line, if the cause is in the script
 */
public record Problem(String message, @Nullable Position position) {}
