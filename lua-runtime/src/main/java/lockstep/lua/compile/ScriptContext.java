package lockstep.lua.compile;

import java.util.List;
import lockstep.lua.code.CallSite;
import lockstep.lua.syntax.SourceText;
import org.luaj.vm2.LuaString;

/**
 * What all functions of one script share while it compiles.
 *
 * @param calls grows as each function is finished
 */
record ScriptContext(
    SourceText source, LuaString name, LuaString environmentName, List<CallSite> calls) {}
