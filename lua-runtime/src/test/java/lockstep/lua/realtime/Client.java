package lockstep.lua.realtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import lockstep.lua.code.Chunk;
import lockstep.lua.compile.LuaCompiler;
import lockstep.lua.synced.Lab;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.lib.TwoArgFunction;

/** A seat in the tests' lobby, which has the four collections of client.lua. */
final class Client implements RealtimeHost {
  enum Implementation {
    JAVA,
    TWIN,
    /** The twin in front of the Java classes, as the emulator runs a map that ships it. */
    HOSTED_TWIN
  }

  private static final Chunk NATIVES =
      LuaCompiler.compile(Lab.resource("/lockstep/lua/realtime/client.lua"), "client.lua");
  private static final Chunk TWIN = LuaCompiler.compile(Lab.library("realtime"), "realtime.lua");

  final int slot;
  final Lab lab = new Lab();

  /** Packets that have not reached the host yet, one char for each byte. */
  final Queue<String> outbox = new ArrayDeque<>();

  final List<String> usedClasses = new ArrayList<>();
  boolean pinned;
  int localAnswers;

  Client(int slot, Implementation implementation) {
    this.slot = slot;
    lab.call(lab.state.instantiate(NATIVES.main()), LuaValue.valueOf(slot), new Transmit());
    if (implementation != Implementation.TWIN) {
      RealtimeBinding.install(lab.state, this);
    }
    if (implementation != Implementation.JAVA) {
      lab.call(lab.state.instantiate(TWIN.main()));
    }
    call("createCollections");
  }

  void run(String statements) {
    lab.eval(statements);
  }

  /** The expression's value as client.lua shows it; a string comes as it is. */
  String show(String expression) {
    return lab.eval("local v = " + expression + " return type(v) == 'string' and v or show(v)");
  }

  LuaValue call(String global, LuaValue... args) {
    return lab.call(lab.state.env().get(global), args).arg1();
  }

  @Override
  public void used(String className) {
    usedClasses.add(className);
  }

  @Override
  public boolean readsUnconfirmed() {
    localAnswers++;
    return !pinned;
  }

  @Override
  public boolean raisesUnconfirmed(LuaValue handler) {
    handler.checkfunction();
    return readsUnconfirmed();
  }

  private final class Transmit extends TwoArgFunction {
    @Override
    public LuaValue call(LuaValue prefix, LuaValue data) {
      String packet = Bytes.of(data.checkstring());
      if (!prefix.tojstring().equals(Lobby.PREFIX) || !packet.matches("[ -~]{1,255}")) {
        throw new AssertionError("the game would not carry this: " + packet);
      }
      outbox.add(packet);
      return TRUE;
    }
  }
}
