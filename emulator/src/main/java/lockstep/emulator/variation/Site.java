package lockstep.emulator.variation;

import lockstep.emulator.report.Rule;
import lockstep.lua.code.Chunk;
import lockstep.lua.code.Code;
import lockstep.lua.host.StackEntry;
import org.jspecify.annotations.Nullable;

/** A place in the script at which one kind of difference enters. */
public final class Site {
  private final Rule rule;
  private final StackEntry entry;
  private final long place;

  public Site(Rule rule, StackEntry entry) {
    this.rule = rule;
    this.entry = entry;
    this.place = placeOf(entry.code(), entry.pc());
  }

  /**
   * Names an instruction alike in all matches, even in a chunk that each client loads for itself.
   */
  static long placeOf(Code code, int pc) {
    Chunk chunk = code.chunk();
    return ((long) (chunk.name().hashCode() * 31 + chunk.source().length) << 32) + code.base() + pc;
  }

  public Rule rule() {
    return rule;
  }

  public StackEntry entry() {
    return entry;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Site site && site.rule == rule && site.place == place;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(place) * 31 + rule.name().hashCode();
  }

  @Override
  public String toString() {
    return rule.id() + " at line " + entry.code().line(entry.pc());
  }
}
