package lockstep.lua.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import lockstep.lua.GameLua;
import lockstep.lua.code.Chunk;
import lockstep.lua.host.Host;
import lockstep.lua.host.LimitExceeded;
import lockstep.lua.host.Limits;
import lockstep.lua.vm.LuaState;
import org.junit.jupiter.api.Test;
import org.luaj.vm2.LuaValue;

/** Any bytes give a syntax error or code that runs, and never an exception of Java's. */
public class CompilerFuzzTest {
  private static final Limits LIMITS = new Limits(20_000, 50, 10_000, 1_000_000);

  private static final String SAMPLE =
      """
      local a , b = { 1 , x = 0x1p4 , [ 2 ] = ... } , 'p\\u{e9}\\z q\\10' -- note
      function a . f ( self , ... ) return self and # b or not ... end
      for i = 1 , 3 do if i % 2 == 0 then goto next end a [ i ] = function ( ) return i end :: next :: end
      for k , v in pairs ( a ) do repeat local c = k until c ~= v or true end
      while a : f ( b ) > 9 do b , a . x = b .. [==[ x ]==] , - 2 ^ 2 // 1 break end
      return ( b ) : gsub ( '(%w)' , '%1' ) , ( '%5.1f' ) : format ( a . x ) --[[ last ]]
      """;

  /** The entry point for Jazzer. */
  public static void fuzzerTestOneInput(byte[] source) {
    compileAndRun(source);
  }

  private static boolean compileAndRun(byte[] source) {
    Chunk chunk;
    try {
      chunk = LuaCompiler.compile(source, "fuzz");
    } catch (SyntaxError error) {
      assertThat(error.line()).isBetween(1, source.length + 1);
      assertThat(error.column()).isPositive();
      assertThat(error.reason()).doesNotStartWith("null");
      return false;
    }
    LuaState state = GameLua.create(new Host() {}, LIMITS);
    try {
      state.spawn(state.instantiate(chunk.main()), LuaValue.NONE).resume();
    } catch (LimitExceeded endless) {
      // A script may loop for ever; it was stopped, which is all that matters here.
    }
    return true;
  }

  @Test
  void survivesDamagedScripts() {
    var random = new Random(1);
    List<String> words = List.of(SAMPLE.split(" ", -1));
    int compiled = 0;
    for (int round = 0; round < 3000; round++) {
      String[] damaged = words.toArray(new String[0]);
      for (int edits = random.nextInt(2); edits >= 0; edits--) {
        String word = words.get(random.nextInt(words.size()));
        damaged[random.nextInt(damaged.length)] =
            switch (random.nextInt(4)) {
              case 0 -> word.substring(0, random.nextInt(word.length()));
              case 1 -> word + (char) random.nextInt(256);
              default -> word;
            };
      }
      compiled += compileAndRun(String.join(" ", damaged).getBytes(ISO_8859_1)) ? 1 : 0;
    }
    assertThat(compiled).as("scripts that still compiled").isBetween(50, 2900);
  }

  @Test
  void survivesAScriptCutAtEveryByte() {
    for (int length = 0; length < SAMPLE.length(); length++) {
      compileAndRun(SAMPLE.substring(0, length).getBytes(ISO_8859_1));
    }
    assertThat(compileAndRun(SAMPLE.getBytes(ISO_8859_1))).isTrue();
  }
}
