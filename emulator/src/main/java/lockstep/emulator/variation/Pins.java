package lockstep.emulator.variation;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import lockstep.emulator.report.Rule;

/**
 * The variations that give all clients the same answer.
 *
 * @param rules rules that are pinned everywhere
 * @param sites sites that are pinned
 * @param tamed {@code pairs} sites that shuffle only what is sure to differ in the game
 */
public record Pins(Set<Rule> rules, Set<Site> sites, Set<Site> tamed) {
  public static final Pins NONE = new Pins(Set.of(), Set.of(), Set.of());

  public boolean holds(Site site) {
    return rules.contains(site.rule()) || sites.contains(site);
  }

  public Pins pinning(Rule rule) {
    return with(new Pins(Set.of(rule), Set.of(), Set.of()));
  }

  public Pins pinning(Collection<Site> more) {
    return with(new Pins(Set.of(), Set.copyOf(more), Set.of()));
  }

  public Pins taming(Collection<Site> more) {
    return with(new Pins(Set.of(), Set.of(), Set.copyOf(more)));
  }

  public Pins with(Pins more) {
    return new Pins(union(rules, more.rules), union(sites, more.sites), union(tamed, more.tamed));
  }

  private static <T> Set<T> union(Set<T> held, Set<T> more) {
    Set<T> all = new HashSet<>(held);
    all.addAll(more);
    return Collections.unmodifiableSet(all);
  }
}
