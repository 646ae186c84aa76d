package lockstep.emulator.suspect;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lockstep.emulator.assumption.Operand;
import lockstep.emulator.assumption.TestRun;
import lockstep.lua.code.Chunk;
import lockstep.lua.code.Code;
import lockstep.lua.code.Registers;
import lockstep.lua.value.Text;
import org.luaj.vm2.LocVars;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaValue;

/**
 * Recognises the tests that cannot go the other way in a lobby of several players, and would only
 * give suspects that are not true. Thread-safe.
 */
final class ImpossibleConditions {
  private static final Pattern SINGLE_PLAYER =
      Pattern.compile("(?i)single_?player|\\bsolo|is_?solo|offline|ReloadGameCachesFromDisk");
  private static final Pattern PLAYER_COUNT = Pattern.compile("(?i)player|human|user");

  private final Map<String, List<Store>> stores;

  private ImpossibleConditions(Map<String, List<Store>> stores) {
    this.stores = stores;
  }

  static ImpossibleConditions of(Collection<Chunk> chunks) {
    return new ImpossibleConditions(
        chunks.stream()
            .flatMap(chunk -> chunk.functions().stream())
            .flatMap(
                code -> IntStream.range(0, code.code.length).mapToObj(pc -> Store.at(code, pc)))
            .flatMap(Optional::stream)
            .collect(Collectors.groupingBy(Store::name)));
  }

  /** Whether the test could not have gone the other way, in a match with so many players. */
  boolean includes(TestRun run, int players) {
    Operand left = run.left();
    LuaValue b = run.b();
    if (b == null) {
      return isFixed(left, run.a(), run.code()) || SINGLE_PLAYER.matcher(left.path()).find();
    }
    Operand right = run.right();
    return (isFixed(left, run.a(), run.code()) && isFixed(right, b, run.code()))
        || SINGLE_PLAYER.matcher(left.path() + " " + right.path()).find()
        || asksForOnePlayer(left, run.a(), right, players)
        || asksForOnePlayer(right, b, left, players);
  }

  /** As in {@code if playerCount == 1} and {@code if humans < 2}. */
  private static boolean asksForOnePlayer(
      Operand count, LuaValue value, Operand bound, int players) {
    return value instanceof LuaInteger
        && value.toint() == players
        && players > 1
        && bound.constant() instanceof LuaInteger limit
        && (limit.v == 1 || (limit.v == 2 && players > 2))
        && (count.path().isEmpty() || PLAYER_COUNT.matcher(count.path()).find());
  }

  /** Whether nothing in the script gives it another value, as with a debugging flag. */
  private boolean isFixed(Operand operand, LuaValue value, Code code) {
    List<Store> assignments = stores.getOrDefault(operand.name(), List.of());
    boolean neverChanges =
        assignments.stream()
            .map(Store::constant)
            .allMatch(stored -> stored != null && stored.raweq(value));
    return switch (operand.source()) {
      case CONSTANT -> true;
      case GLOBAL -> neverChanges && (value.isnil() || !assignments.isEmpty());
      case FIELD -> neverChanges && assignments.size() == 1;
      case UPVALUE, LOCAL -> neverChanges && isOnlyDeclared(operand.name(), code);
      default -> false;
    };
  }

  /**
   * Whether a local of this or an outer function starts as a constant, and its function never sets
   * it again.
   */
  private static boolean isOnlyDeclared(String name, Code inner) {
    for (Code code = inner; code != null; code = code.parent()) {
      Code owner = code;
      List<LocVars> locals =
          Arrays.stream(code.locvars)
              .filter(local -> Text.decode(local.varname).equals(name))
              .toList();
      if (!locals.isEmpty()) {
        return locals.stream().allMatch(local -> isConstant(owner, local));
      }
    }
    return false;
  }

  private static boolean isConstant(Code code, LocVars local) {
    int register =
        (int)
            Arrays.stream(code.locvars)
                .takeWhile(other -> other != local)
                .filter(other -> other.startpc <= local.startpc && other.endpc > local.startpc)
                .count();
    int start = Registers.lastWrite(code, local.startpc, register);
    return start != Registers.NOWHERE
        && Operand.writtenAt(code, start).constant() != null
        && IntStream.range(local.startpc, local.endpc)
            .noneMatch(pc -> Registers.writes(code.code[pc], register));
  }
}
