package lockstep.emulator.natives;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private final List<Native> natives;
  private final List<LuaString> names;
  private final Map<LuaString, LuaValue> constants = new LinkedHashMap<>();

  public NativeTable(Models models) {
    Properties properties = new Properties(name -> models.find(name) == null);
    natives =
        GameApi.natives().stream()
            .map(declaration -> define(declaration, models, properties))
            .toList();
    names = GameApi.natives().stream().map(declaration -> Text.of(declaration.name())).toList();
    for (NamedConstant constant : GameApi.constants()) {
      constants.put(Text.of(constant.name()), valueOf(constant));
    }
  }

  /** In the order of their declarations' indexes. */
  public List<Native> natives() {
    return natives;
  }

  public Native named(String name) {
    return natives.get(GameApi.declaration(name).index());
  }

  /** Defines all natives and constants in one client's globals. */
  public void install(Dispatcher dispatcher, Table globals) {
    for (int index = 0; index < natives.size(); index++) {
      globals.rawset(names.get(index), dispatcher.bind(natives.get(index)));
    }
    constants.forEach(globals::rawset);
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
