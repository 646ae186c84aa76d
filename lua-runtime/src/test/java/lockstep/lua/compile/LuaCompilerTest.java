package lockstep.lua.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Arrays;
import java.util.List;
import lockstep.lua.code.CallSite;
import lockstep.lua.code.Chunk;
import lockstep.lua.code.Code;
import lockstep.lua.code.Comment;
import lockstep.lua.code.Opcode;
import lockstep.lua.value.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaString;

class LuaCompilerTest {
  private static Chunk compile(String source) {
    return LuaCompiler.compile(source.getBytes(UTF_8), "test.lua");
  }

  /** The main chunk's opcodes, without the RETURN that ends every function. */
  private static List<Integer> opcodes(String source) {
    int[] code = compile(source).main().code;
    return Arrays.stream(code, 0, code.length - 1).mapToObj(Lua::GET_OPCODE).toList();
  }

  @Test
  void foldsConstantsIntoOperands() {
    assertThat(opcodes("local a = ... a = a * (2^3 - -1)"))
        .containsExactly(Opcode.VARARG, Opcode.MUL);
  }

  @Test
  void keepsEqualNumbersOfDifferentKindsApart() {
    assertThat(compile("return 1, 1.0, 0.0, -0.0, 1").main().k)
        .extracting(Text::decode)
        .containsExactly("1", "1.0", "0.0", "-0.0");
  }

  @Test
  void compilesAConditionToTestsAndJumpsAlone() {
    assertThat(opcodes("local a, b = ... while not (a > 1 or b) do end"))
        .containsExactly(Opcode.VARARG, Opcode.LT, Opcode.JMP, Opcode.TEST, Opcode.JMP, Opcode.JMP);
  }

  @Test
  void onlyABareCallIsATailCall() {
    assertThat(opcodes("return f()")).contains(Opcode.TAILCALL);
    assertThat(opcodes("return (f())")).doesNotContain(Opcode.TAILCALL);
  }

  @Test
  void sharesEqualStringsBetweenFunctions() {
    String text = "x".repeat(100);
    Chunk chunk =
        compile("local a = '" + text + "' return function() return _ENV." + text + " end");
    assertThat(chunk.functions().get(1).k[0]).isSameAs(chunk.main().k[0]);
  }

  @Test
  void namesFunctions() {
    Chunk chunk =
        compile(
            """
            function A.b:c() local function inner() end end
            local plain = function() end
            A.field = function() end
            f().key = function() end
            return {entry = function() end, function() end}
            """);
    assertThat(chunk.functions())
        .extracting(Code::name)
        .containsExactly("main chunk", "A.b:c", "inner", "plain", "A.field", "key", "entry", "");
    assertThat(chunk.functions().get(2).parent()).isSameAs(chunk.functions().get(1));
  }

  @Test
  void knowsTheTextOfAFunction() {
    String source = "local f = function(a) return a end -- rest";
    Code function = compile(source).functions().get(1);
    assertThat(source.substring(function.startOffset(), function.endOffset()))
        .isEqualTo("function(a) return a end");
  }

  @Test
  void listsCallsOfNamesAndPathsAtTheLineWhereTheyStart() {
    Chunk chunk = compile("for k in pairs(t) do\n  os.time(\n)\n  t:m()\n  t[k]()\nend");
    assertThat(chunk.calls())
        .extracting(CallSite::callee, call -> call.code().line(call.pc()))
        .containsExactly(tuple("pairs", 1), tuple("os.time", 2));
  }

  @Test
  void listsComments() {
    assertThat(compile("x = '--no' --é\r\n--[=[a\n]]]=] y = 1 --[x").comments())
        .containsExactly(
            new Comment(11, 1, "--é"),
            new Comment(17, 2, "--[=[a\n]]]=]"),
            new Comment(36, 3, "--[x"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r", "\n\r"})
  void readsAByteOrderMarkAndAnyLineEnd(String lineEnd) {
    String source = "a = [[\nx\ny]] -- c\n\nb = 'p\\\nq\\z\n r'\nf()";
    Code clean = compile(source).main();
    Code saved = compile("\uFEFF" + source.replace("\n", lineEnd)).main();
    assertThat(saved.k).isEqualTo(clean.k).extracting(Text::decode).contains("x\ny", "p\nqr");
    assertThat(saved.lineinfo).isEqualTo(clean.lineinfo).endsWith(8);
  }

  @Test
  void leavesBytesInStringsAlone() {
    byte[] source = "return '\0\377\200'".getBytes(ISO_8859_1);
    assertThat(LuaCompiler.compile(source, "test.lua").main().k)
        .containsExactly(LuaString.valueOf(new byte[] {0, -1, -128}));
  }

  @ParameterizedTest
  @ValueSource(strings = {" + a", " == a", " or a", " and a or a", ".b", "()", ":m()", "[a]"})
  void compilesChainsOfAnyLength(String link) {
    Code main = compile("local a; return a" + link.repeat(20_000)).main();
    assertThat(main.code).hasSizeGreaterThan(20_000);
    assertThat(main.maxstacksize).isLessThan(5);
  }

  @Test
  void packedSizesAreNeverTooSmall() {
    for (int size = 0; size < 100_000; size++) {
      assertThat(Opcode.unpackSize(Opcode.packSize(size))).isBetween(size, size + size / 8);
    }
  }
}
