package lockstep.lua.function;

import lockstep.lua.value.Holder;
import org.luaj.vm2.Varargs;

/** The rest of a {@link ResumableFunction}'s work, with the values that it needs. */
public interface Continuation extends Holder {
  Step resume(Varargs results);
}
