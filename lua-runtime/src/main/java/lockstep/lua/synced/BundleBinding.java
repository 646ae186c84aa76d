package lockstep.lua.synced;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lockstep.lua.value.Table;
import lockstep.lua.vm.LuaState;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * Puts the Java classes in place of reforged-ts's modules in a typescript-to-lua bundle.
 *
 * <p>A bundle's {@code require} is a local, so the swap is made in its text: each module's first
 * statement, which requires {@code lualib_bundle}, is overwritten by one of the same length that
 * returns our module. No other byte changes or moves. Immutable, so all clients can share one.
 */
public final class BundleBinding {
  /** Short enough to fit in a minified bundle. */
  private static final String LOADER = "____s";

  private static final String PACKAGE = "reforged-ts.dist.";
  private static final String SETTINGS_MODULE = "reforged.index";
  private static final String MAP_MODULE = "system.syncedmap";
  private static final Pattern MODULE =
      Pattern.compile(
          "\\[[\"'](?<prefix>(?:[^\"'\\n]{0,500}[./])?reforged-ts\\.dist\\.)"
              + "system\\.synced(?:map|set)[\"']\\]\\s*+=\\s*+function\\(\\.\\.\\.\\)\\s*+"
              + "(?:--[^\\n]*+\\s*+){0,20}"
              + "(?<first>local \\w++ ?= ?(?<require>\\w++)\\([\"']lualib_bundle[\"']\\))");

  private final byte[] script;
  private final boolean swapped;

  private BundleBinding(byte[] script, boolean swapped) {
    this.script = script;
    this.swapped = swapped;
  }

  /** Swaps the modules that the script has, if any. The given array is not changed. */
  public static BundleBinding prepare(byte[] script) {
    String text = new String(script, ISO_8859_1);
    if (!text.contains(PACKAGE)) {
      return new BundleBinding(script, false);
    }
    StringBuilder result = new StringBuilder(text);
    boolean swapped = false;
    for (Matcher module = MODULE.matcher(text); module.find(); ) {
      if (text.contains(module.group("prefix") + SETTINGS_MODULE)) {
        String statement = "do return " + LOADER + "(" + module.group("require") + ",...)end";
        String padding = " ".repeat(module.group("first").length() - statement.length());
        result.replace(module.start("first"), module.end("first"), statement + padding);
        swapped = true;
      }
    }
    return new BundleBinding(swapped ? result.toString().getBytes(ISO_8859_1) : script, swapped);
  }

  /** The script to compile. */
  public byte[] script() {
    return script;
  }

  /** Defines the one global that a swapped module calls; for any other script, does nothing. */
  public void install(LuaValue globals) {
    if (swapped) {
      LuaState state = globals instanceof LuaState ours ? ours : null;
      LuaValue env = state == null ? globals : state.env();
      env.rawset(LOADER, new Method(args -> load(args, state)));
    }
  }

  /** Takes the bundle's {@code require} and the module's name, and gives its exports. */
  private static Varargs load(Varargs args, @Nullable LuaState state) {
    LuaValue require = args.arg1();
    String name = args.checkjstring(2);
    Flavour flavour = name.endsWith(MAP_MODULE) ? Flavour.MAP : Flavour.SET;
    String prefix = name.substring(0, name.lastIndexOf(PACKAGE) + PACKAGE.length());
    LuaValue symbols = require.call("lualib_bundle").get("Symbol");
    LuaValue settings = require.call(prefix + SETTINGS_MODULE).get("Reforged");
    Table exports = new Table();
    exports.rawset(
        flavour.className,
        BundleClass.define(new LuaClass(flavour, settings, state), symbols.get("iterator")));
    return exports;
  }
}
