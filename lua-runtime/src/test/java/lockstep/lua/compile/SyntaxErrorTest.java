package lockstep.lua.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxErrorTest {
  private static SyntaxError errorOf(String source) {
    return assertThrows(
        SyntaxError.class, () -> LuaCompiler.compile(source.getBytes(UTF_8), "test.lua"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          x = = 1 | 1: unexpected symbol near '='
          x | 1: syntax error near <eof>
          f() = 1 | 1: syntax error near '='
          (a) = 1 | 1: syntax error near '='
          a, b c | 1: '=' expected near 'c'
          ¶¶function f()¶ | 4: 'end' expected (to close 'function' at line 3) near <eof>
          if a then¶else¶else | 3: 'end' expected (to close 'if' at line 1) near 'else'
          repeat¶end | 2: 'until' expected (to close 'repeat' at line 1) near 'end'
          x = {¶a b} | 2: '}' expected (to close '{' at line 1) near 'b'
          x = {1,,} | 1: unexpected symbol near ','
          f(a | 1: ')' expected near <eof>
          f(end | 1: unexpected symbol near 'end'
          a:b + | 1: function arguments expected near '+'
          for a b | 1: '=' or 'in' expected near 'b'
          local 1 | 1: <name> expected near '1'
          function f(a, 1) | 1: <name> or '...' expected near '1'
          function f(..., a) | 1: ')' expected near ','
          return 1 x = 2 | 1: <eof> expected near 'x'
          end | 1: <eof> expected near 'end'
          é = 1 | 1: unexpected symbol near '<\\195>'
          x = 1..2 | 1: malformed number near '1..2'
          x = "a¶" | 1: unfinished string near '"a'
          x = "a\\q" | 1: invalid escape sequence near '"a\\q'
          x = "\\256" | 1: decimal escape too large near '"\\256"'
          x = [=[¶]] | 2: unfinished long string (starting at line 1) near <eof>
          --[[ | 1: unfinished long comment (starting at line 1) near <eof>
          x = [= | 1: invalid long string delimiter near '[='
          break | 1: <break> at line 1 not inside a loop
          do ::a:: end goto a | 1: no visible label 'a' for <goto> at line 1
          ::a::¶::a:: | 2: label 'a' already defined on line 1
          goto a local x ::a:: x() | 1: <goto a> at line 1 jumps into the scope of local 'x'
          function f() g(...) end | 1: cannot use '...' outside a vararg function near '...'
          """)
  void readsAsLuaDoes(String source, String message) {
    assertThat(errorOf(source.replace('¶', '\n'))).hasMessage("test.lua:" + message);
  }

  @Test
  void countsColumnsInCharacters() {
    assertThat(errorOf("\uFEFFx = 'é😀' )").column()).isEqualTo(10);
    assertThat(errorOf("x = 1\r\n  )").column()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"x =,(", "x =,{", "x =,not", "x =,a ..", "x =,a ^", "x =,f(", ";,do", "a,.b'a"})
  void limitsNesting(String start, String level) {
    String source = start + (" " + level.replace('\'', ',')).repeat(10_000);
    assertThat(errorOf(source).reason()).contains("nested too deeply", "limit is 200");
  }

  @Test
  void limitsWhatAnInstructionCannotAddress() {
    assertThat(errorOf("local a ".repeat(201)).reason())
        .isEqualTo("too many local variables (limit is 200) in main function near 'a'");
    assertThat(errorOf("\nfunction f() local a" + ", a".repeat(300)).reason())
        .isEqualTo("too many local variables (limit is 200) in function at line 2 near ','");
    assertThat(errorOf("f(a" + ", a".repeat(300) + ")").reason()).contains("too many registers");
    assertThat(errorOf("while a do " + "f() ".repeat(70_000) + "end").reason())
        .isEqualTo("control structure too long");
  }
}
