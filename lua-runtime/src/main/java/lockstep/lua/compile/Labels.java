package lockstep.lua.compile;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import lockstep.lua.compile.Jumps.Target;
import lockstep.lua.syntax.Rejection;
import lockstep.lua.syntax.SourceText;
import lockstep.lua.syntax.Statement;
import lockstep.lua.syntax.Statement.Break;
import lockstep.lua.syntax.Statement.Goto;
import lockstep.lua.syntax.Statement.Label;
import lockstep.lua.value.Text;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;

/** Where {@code goto} and {@code break} lead from one block, and the rules that they obey. */
final class Labels {
  private static final class Destination {
    final Target target = new Target();
    final Label label;

    /** The first goto here, and how many locals were in scope in the label's block by then. */
    @Nullable Goto firstGoto;

    int levelAtFirstGoto;

    Destination(Label label) {
      this.label = label;
    }
  }

  private final SourceText source;
  private final Variables variables;
  private final @Nullable Labels outer;
  private final @Nullable Target loopExit;
  private final int baseLevel;
  private @Nullable IdentityHashMap<LuaString, Destination> destinations;

  /**
   * Finds a block's labels before it is compiled, since a goto may come before its label.
   *
   * @param loopExit null unless the block is the body of a loop
   */
  Labels(
      FunctionCompiler function,
      @Nullable Labels outer,
      @Nullable Target loopExit,
      List<Statement> block) {
    this.source = function.unit.source();
    this.variables = function.variables;
    this.outer = outer;
    this.loopExit = loopExit == null && outer != null ? outer.loopExit : loopExit;
    this.baseLevel = variables.count();
    for (int i = 0; i < block.size(); i++) {
      if (block.get(i) instanceof Label label) {
        add(label);
      }
    }
  }

  private void add(Label label) {
    if (destinations == null) {
      destinations = new IdentityHashMap<>(4);
    }
    Destination earlier = destinations.put(label.name(), new Destination(label));
    if (earlier != null) {
      throw new Rejection(
          label.offset(),
          "label '%s' already defined on line %s"
              .formatted(Text.decode(label.name()), source.line(earlier.label.offset())));
    }
  }

  Target targetOf(Break statement) {
    if (loopExit == null) {
      int line = source.line(statement.offset());
      throw new Rejection(statement.offset(), "<break> at line " + line + " not inside a loop");
    }
    return loopExit;
  }

  Target targetOf(Goto statement) {
    int level = variables.count();
    for (Labels block = this; block != null; block = block.outer) {
      Destination destination = block.find(statement.label());
      if (destination != null) {
        if (destination.firstGoto == null) {
          destination.firstGoto = statement;
          destination.levelAtFirstGoto = level;
        }
        return destination.target;
      }
      level = block.baseLevel;
    }
    throw new Rejection(
        statement.offset(),
        "no visible label '%s' for <goto> at line %s"
            .formatted(Text.decode(statement.label()), source.line(statement.offset())));
  }

  /**
   * Binds a label of this block to the next instruction.
   *
   * @param endsScope nothing but labels follows, so the block's locals are as good as gone
   */
  void bind(Label label, boolean endsScope, Jumps jumps) {
    Destination destination = requireNonNull(find(label.name()));
    int level = endsScope ? baseLevel : variables.count();
    Goto first = destination.firstGoto;
    if (first != null && destination.levelAtFirstGoto < level) {
      throw new Rejection(
          first.offset(),
          "<goto %s> at line %s jumps into the scope of local '%s'"
              .formatted(
                  Text.decode(label.name()),
                  source.line(first.offset()),
                  variables.nameAt(destination.levelAtFirstGoto)));
    }
    jumps.bind(destination.target, level);
  }

  private @Nullable Destination find(LuaString name) {
    return destinations == null ? null : destinations.get(name);
  }
}
