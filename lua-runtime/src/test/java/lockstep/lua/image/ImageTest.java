package lockstep.lua.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import lockstep.lua.code.Chunk;
import lockstep.lua.compile.LuaCompiler;
import org.junit.jupiter.api.Test;
import org.luaj.vm2.LuaValue;

class ImageTest {
  private static final String SOURCE =
      """
      local count, name = 1, "h\\xe9ros"
      function Units.add(unit, ...)
        local function again() count = count + 1.0 return name == "h\\xe9ros" end
        if unit == nil or unit == true or unit == false then return os.time(-0.0, -7, "") end
        return pairs(again(...))
      end
      """;

  private final Chunk compiled = LuaCompiler.compile(SOURCE.getBytes(UTF_8), "héros.lua");
  private final Chunk read = ImageReader.read(ImageWriter.write(compiled));

  @Test
  void everyFieldComesBack() {
    assertThat(read)
        .usingRecursiveComparison()
        .withEqualsForType((a, b) -> a.getClass() == b.getClass() && a.equals(b), LuaValue.class)
        .isEqualTo(compiled);
  }

  @Test
  void equalStringsStayOneObject() {
    LuaValue name = read.main().k[1];

    assertThat(name.length()).isEqualTo(5);
    assertThat(read.functions().get(2).k).filteredOn(name::raweq).singleElement().isSameAs(name);
  }
}
