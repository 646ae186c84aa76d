package lockstep.emulator.natives;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lockstep.emulator.api.Declaration;
import lockstep.emulator.api.GameApi;
import lockstep.emulator.api.HandleType;
import lockstep.emulator.api.NamedConstant;
import lockstep.emulator.api.Primitive;
import lockstep.emulator.state.Constant;
import lockstep.lua.value.Table;
import lockstep.lua.value.Text;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Every native, with its model or else the behaviour that its declaration implies. */
public final class NativeTable {
  /** The natives and constants, Blizzard.j's globals, and as many again for the map. */
  private static final int EXPECTED_GLOBALS = 8192;

  private final List<Native> natives = new ArrayList<>();

  /** The globals' names: first those of the natives, then those of the constants. */
  private final LuaString[] names;

  private final LuaValue[] constants;

  public NativeTable(Models models) {
    Properties properties = new Properties(name -> models.find(name) == null);
    constants = new LuaValue[GameApi.constants().size()];
    names = new LuaString[GameApi.natives().size() + constants.length];
    int next = 0;
    for (Declaration declaration : GameApi.natives()) {
      natives.add(define(declaration, models, properties));
      names[next++] = Text.of(declaration.name());
    }
    for (NamedConstant constant : GameApi.constants()) {
      constants[next - natives.size()] = valueOf(constant);
      names[next++] = Text.of(constant.name());
    }
  }

  /** In the order of their declarations' indexes. */
  public List<Native> natives() {
    return Collections.unmodifiableList(natives);
  }

  public Native named(String name) {
    return natives.get(GameApi.declaration(name).index());
  }

  /** Defines all natives and constants in one client's globals. */
  public void install(Dispatcher dispatcher, Table globals) {
    globals.expect(EXPECTED_GLOBALS);
    int count = natives.size();
    for (int index = 0; index < names.length; index++) {
      globals.putField(
          names[index],
          index < count ? dispatcher.bind(natives.get(index)) : constants[index - count]);
    }
  }

  private static Native define(Declaration declaration, Models models, Properties properties) {
    Behaviour modelled = models.find(declaration.name());
    if (modelled != null) {
      return new Native(declaration, modelled, Native.Fidelity.MODELLED);
    }
    Behaviour stored = properties.behaviour(declaration);
    return stored != null
        ? new Native(declaration, stored, Native.Fidelity.STORED)
        : new Native(declaration, Defaults.behaviour(declaration), Native.Fidelity.DECLARED);
  }

  private static LuaValue valueOf(NamedConstant constant) {
    if (constant.type() instanceof HandleType) {
      return Constant.named(constant.name());
    }
    return constant.type() == Primitive.BOOLEAN
        ? LuaValue.valueOf(constant.value() != 0)
        : LuaValue.valueOf(constant.value());
  }
}
