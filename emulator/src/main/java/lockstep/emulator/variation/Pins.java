package lockstep.emulator.variation;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * The variations that give all clients the same answer.
 *
 * @param natives the names of natives that are pinned everywhere
 * @param sites sites that are pinned
 * @param tamed {@code pairs} sites that shuffle only what is sure to differ in the game
 */
public record Pins(Set<String> natives, Set<Site> sites, Set<Site> tamed) {
  public static final Pins NONE = new Pins(Set.of(), Set.of(), Set.of());

  boolean holds(Site site, String what) {
    return natives.contains(what) || sites.contains(site);
  }

  public Pins pinningEverywhere(Set<String> more) {
    return with(new Pins(more, Set.of(), Set.of()));
  }

  public Pins pinning(Collection<Site> more) {
    return with(new Pins(Set.of(), Set.copyOf(more), Set.of()));
  }

  public Pins taming(Collection<Site> more) {
    return with(new Pins(Set.of(), Set.of(), Set.copyOf(more)));
  }

  public Pins with(Pins more) {
    return new Pins(
        union(natives, more.natives), union(sites, more.sites), union(tamed, more.tamed));
  }

  public Pins without(Collection<Site> lifted) {
    Set<Site> rest = new HashSet<>(sites);
    rest.removeAll(lifted);
    return new Pins(natives, Collections.unmodifiableSet(rest), tamed);
  }

  private static <T> Set<T> union(Set<T> held, Set<T> more) {
    Set<T> all = new HashSet<>(held);
    all.addAll(more);
    return Collections.unmodifiableSet(all);
  }
}
