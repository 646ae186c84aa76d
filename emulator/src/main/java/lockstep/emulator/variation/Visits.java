package lockstep.emulator.variation;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.luaj.vm2.LuaValue;

/** The sites that the clients of one match reached, in the order in which they first did. */
public final class Visits {
  private final Pins pins;
  private final Map<Site, Visit> bySite = new LinkedHashMap<>();
  private long order;
  private boolean reachedLocalPin;

  public Visits(Pins pins) {
    this.pins = pins;
  }

  public Collection<Visit> all() {
    return Collections.unmodifiableCollection(bySite.values());
  }

  /** Whether some client has been given a local answer that is not its own. */
  public boolean reachedLocalPin() {
    return reachedLocalPin;
  }

  Visit reach(Site site, String what, LuaValue subject, Caller caller) {
    Visit visit = bySite.get(site);
    if (visit == null) {
      visit = new Visit(site, pins, what, caller.stack());
      bySite.put(site, visit);
      reachedLocalPin |= visit.isPinned() && site.rule().isLocal();
    }
    visit.again(subject, ++order);
    return visit;
  }
}
