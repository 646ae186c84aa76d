package lockstep.lua.compile;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import lockstep.lua.syntax.Capacity;
import lockstep.lua.syntax.Expression.Name;
import lockstep.lua.syntax.Rejection;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LocVars;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.Upvaldesc;

/** One function's locals and upvalues. The n-th local in scope lives in register n. */
final class Variables {
  /** What {@link #resolve} gives for a name that nothing declares. */
  static final int GLOBAL = -1;

  /** Added to an upvalue's index, which sets it apart from registers and constant operands. */
  static final int UPVALUE = 512;

  /** A declared variable. Through {@code below} it also stands for all that were in scope then. */
  static final class Local {
    private final Variables owner;
    private final LocVars lifetime;
    private final int register;
    private final @Nullable Local below;
    private @Nullable Local shadowed;
    private boolean captured;

    private Local(Variables owner, LocVars lifetime) {
      this.owner = owner;
      this.lifetime = lifetime;
      this.register = owner.count();
      this.below = owner.innermost;
    }

    /** Whether a closure holds this local or one below it, down to register {@code level}. */
    boolean isCapturedDownTo(int level) {
      for (Local local = this; local != null && local.register >= level; local = local.below) {
        if (local.captured) {
          return true;
        }
      }
      return false;
    }
  }

  /** What each name means now. All functions of a script share it. */
  private final IdentityHashMap<LuaString, Local> visible;

  private final @Nullable Variables outer;
  private final Assembler code;
  private final int lineDefined;
  private final List<LocVars> lifetimes = new ArrayList<>();
  private final List<Local> captures = new ArrayList<>();
  private final List<Upvaldesc> upvalues = new ArrayList<>();
  private @Nullable Local innermost;

  Variables(@Nullable Variables outer, Assembler code, int lineDefined) {
    this.visible = outer == null ? new IdentityHashMap<>() : outer.visible;
    this.outer = outer;
    this.code = code;
    this.lineDefined = lineDefined;
  }

  /** The scope around the main chunk, which holds the environment alone. */
  static Variables around(LuaString environmentName) {
    var scope = new Variables(null, new Assembler(), 0);
    scope.declare(new Name(environmentName, 0));
    return scope;
  }

  /** How many locals are in scope. */
  int count() {
    return innermost == null ? 0 : innermost.register + 1;
  }

  @Nullable Local innermost() {
    return innermost;
  }

  /** The name of the local in scope that has this register. */
  String nameAt(int register) {
    for (Local local = innermost; local != null; local = local.below) {
      if (local.register == register) {
        return Text.decode(local.lifetime.varname);
      }
    }
    throw new IllegalArgumentException("no local in register " + register);
  }

  /** Brings a local into scope from the next instruction on, and takes its register. */
  void declare(Name name) {
    if (Capacity.LOCALS.isFull(count())) {
      throw tooMany(Capacity.LOCALS, name.offset(), Text.decode(name.name()));
    }
    var local = new Local(this, new LocVars(name.name(), code.pc(), 0));
    local.shadowed = visible.put(name.name(), local);
    lifetimes.add(local.lifetime);
    innermost = local;
    code.setTop(count(), name.offset());
  }

  void declareAll(List<Name> names) {
    for (int i = 0; i < names.size(); i++) {
      declare(names.get(i));
    }
  }

  /** Ends the scope of the locals from register {@code level} up, and frees their registers. */
  void dropTo(int level) {
    while (innermost != null && innermost.register >= level) {
      innermost.lifetime.endpc = code.pc();
      visible.put(innermost.lifetime.varname, innermost.shadowed);
      innermost = innermost.below;
    }
    code.release(level);
  }

  /** Where a name lives: in a register, at {@link #UPVALUE} plus an index, or {@link #GLOBAL}. */
  int resolve(LuaString name, int offset) {
    Local local = visible.get(name);
    return local == null ? GLOBAL : place(local, offset);
  }

  int resolve(Name name) {
    return resolve(name.name(), name.offset());
  }

  private int place(Local local, int offset) {
    if (local.owner == this || outer == null) {
      return local.register;
    }
    int known = captures.indexOf(local);
    if (known >= 0) {
      return UPVALUE + known;
    }
    int source = outer.place(local, offset);
    LuaString name = local.lifetime.varname;
    if (Capacity.UPVALUES.isFull(captures.size())) {
      throw tooMany(Capacity.UPVALUES, offset, Text.decode(name));
    }
    local.captured = true;
    captures.add(local);
    upvalues.add(new Upvaldesc(name, source < UPVALUE, source % UPVALUE));
    return UPVALUE + captures.size() - 1;
  }

  Rejection tooMany(Capacity capacity, int offset, String near) {
    return new Rejection(offset, capacity.complaint(lineDefined) + " near '" + near + "'");
  }

  /** The line on which the function starts; 0 for the main chunk. */
  int lineDefined() {
    return lineDefined;
  }

  Upvaldesc[] upvalues() {
    return upvalues.toArray(new Upvaldesc[0]);
  }

  LocVars[] lifetimes() {
    return lifetimes.toArray(new LocVars[0]);
  }
}
