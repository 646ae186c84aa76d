package lockstep.emulator.match;

import java.util.function.Consumer;

/** Something that happens on every client, once the timers of its turn have run. */
public record Delivery(int turn, Consumer<Client> action) {}
