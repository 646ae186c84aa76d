package lockstep.lua.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lockstep.lua.code.CallSite;
import lockstep.lua.code.Chunk;
import lockstep.lua.code.Code;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Numbers;
import lockstep.lua.value.Text;
import org.luaj.vm2.LocVars;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Upvaldesc;

/** Reads what {@link ImageWriter} wrote. */
public final class ImageReader {
  private final int[] words;
  private final LuaString[] strings;
  private final List<Code> functions = new ArrayList<>();
  private int next;

  private ImageReader(byte[] image) {
    ByteBuffer buffer = ByteBuffer.wrap(image);
    words = new int[buffer.getInt()];
    buffer.asIntBuffer().get(words);
    strings = new LuaString[word()];
    int at = Integer.BYTES * (1 + words.length);
    for (int index = 0; index < strings.length; index++) {
      int end = at + word();
      strings[index] = LuaString.valueUsing(Arrays.copyOfRange(image, at, end));
      at = end;
    }
  }

  public static Chunk read(byte[] image) {
    Numbers.initialiseLuaj();
    return new ImageReader(image).chunk();
  }

  private Chunk chunk() {
    LuaString name = string();
    byte[] source = string().m_bytes;
    Code main = function(name);
    List<CallSite> calls = new ArrayList<>();
    for (int left = word(); left > 0; left--) {
      calls.add(new CallSite(Text.decode(string()), functions.get(word()), word()));
    }
    return new Chunk(Text.decode(name), source, main, calls, List.of());
  }

  private Code function(LuaString chunkName) {
    Code code = heading();
    functions.add(code);
    code.source = chunkName;
    code.k = new LuaValue[word()];
    for (int index = 0; index < code.k.length; index++) {
      code.k[index] = constant(word(), word());
    }
    code.upvalues = new Upvaldesc[word()];
    for (int index = 0; index < code.upvalues.length; index++) {
      code.upvalues[index] = new Upvaldesc(string(), word() != 0, word());
    }
    code.locvars = new LocVars[word()];
    for (int index = 0; index < code.locvars.length; index++) {
      code.locvars[index] = new LocVars(string(), word(), word());
    }
    code.p = new Prototype[word()];
    for (int index = 0; index < code.p.length; index++) {
      code.p[index] = function(chunkName);
    }
    return code;
  }

  /** A function's instructions, place and sizes. */
  private Code heading() {
    String name = Text.decode(string());
    int startOffset = word();
    int endOffset = word();
    int length = word();
    Code code = new Code(name, startOffset, endOffset, words(length));
    code.code = words(length);
    code.lineinfo = words(length);
    code.linedefined = word();
    code.lastlinedefined = word();
    code.numparams = word();
    code.is_vararg = word();
    code.maxstacksize = word();
    return code;
  }

  private LuaValue constant(int type, int bits) {
    return switch (type) {
      case LuaValue.TSTRING -> strings[bits];
      case LuaValue.TINT -> LuaValue.valueOf(bits);
      case LuaValue.TNUMBER -> LuaFloat.of(Float.intBitsToFloat(bits));
      case LuaValue.TBOOLEAN -> LuaValue.valueOf(bits != 0);
      default -> LuaValue.NIL;
    };
  }

  private LuaString string() {
    return strings[word()];
  }

  private int word() {
    return words[next++];
  }

  private int[] words(int count) {
    next += count;
    return Arrays.copyOfRange(words, next - count, next);
  }
}
