package lockstep.emulator.natives;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import lockstep.emulator.api.Declaration;
import lockstep.emulator.variation.Caller;

/** The calls that every client drops, each known by its native and the signature of its stack. */
public final class Mutes {
  public static final Mutes NONE = new Mutes(new BitSet(), Set.of());

  private final BitSet natives;
  private final Set<Long> signatures;

  private Mutes(BitSet natives, Set<Long> signatures) {
    this.natives = natives;
    this.signatures = signatures;
  }

  public Mutes with(Declaration declaration, long signature) {
    BitSet one = new BitSet();
    one.set(declaration.index());
    return with(new Mutes(one, Set.of(signature)));
  }

  public Mutes with(Mutes more) {
    BitSet allNatives = (BitSet) natives.clone();
    allNatives.or(more.natives);
    Set<Long> allSignatures = new HashSet<>(signatures);
    allSignatures.addAll(more.signatures);
    return new Mutes(allNatives, allSignatures);
  }

  /** Whether the others mute some call, and these mute all that they do. */
  public boolean includes(Mutes others) {
    return !others.signatures.isEmpty() && signatures.containsAll(others.signatures);
  }

  public boolean holds(long signature) {
    return signatures.contains(signature);
  }

  boolean drops(Declaration declaration, Caller caller) {
    return natives.get(declaration.index())
        && signatures.contains(caller.signature(declaration.index()));
  }
}
