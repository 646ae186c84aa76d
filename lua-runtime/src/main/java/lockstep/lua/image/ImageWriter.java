package lockstep.lua.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lockstep.lua.code.CallSite;
import lockstep.lua.code.Chunk;
import lockstep.lua.code.Code;
import lockstep.lua.value.LuaFloat;
import lockstep.lua.value.Text;
import org.luaj.vm2.LocVars;
import org.luaj.vm2.LuaInteger;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Upvaldesc;

/**
 * Writes a chunk, without its comments. The image is a counted array of ints, and then the bytes of
 * all its strings. The ints begin with the strings' lengths, and name each string by its number.
 */
public final class ImageWriter {
  private final Map<LuaString, Integer> strings = new LinkedHashMap<>();
  private final List<Integer> words = new ArrayList<>();

  private ImageWriter() {}

  public static byte[] write(Chunk chunk) {
    ImageWriter writer = new ImageWriter();
    writer.string(Text.of(chunk.name()));
    writer.string(LuaString.valueUsing(chunk.source()));
    writer.function(chunk.main());
    writer.put(chunk.calls().size());
    for (CallSite call : chunk.calls()) {
      writer.string(Text.of(call.callee()));
      writer.put(call.code().id(), call.pc());
    }
    return writer.bytes();
  }

  private void function(Code code) {
    string(Text.of(code.name()));
    put(code.startOffset(), code.endOffset(), code.code.length);
    for (int pc = 0; pc < code.code.length; pc++) {
      put(code.offset(pc));
    }
    put(code.code);
    put(code.lineinfo);
    put(code.linedefined, code.lastlinedefined, code.numparams, code.is_vararg, code.maxstacksize);
    put(code.k.length);
    for (LuaValue constant : code.k) {
      constant(constant);
    }
    variables(code);
    put(code.p.length);
    for (Prototype child : code.p) {
      function((Code) child);
    }
  }

  private void variables(Code code) {
    put(code.upvalues.length);
    for (Upvaldesc upvalue : code.upvalues) {
      string(upvalue.name);
      put(upvalue.instack ? 1 : 0, upvalue.idx);
    }
    put(code.locvars.length);
    for (LocVars local : code.locvars) {
      string(local.varname);
      put(local.startpc, local.endpc);
    }
  }

  private void constant(LuaValue value) {
    if (value instanceof LuaString text) {
      put(LuaValue.TSTRING);
      string(text);
    } else if (value instanceof LuaInteger integer) {
      put(LuaValue.TINT, integer.v);
    } else if (value instanceof LuaFloat real) {
      put(LuaValue.TNUMBER, Float.floatToRawIntBits(real.v));
    } else {
      put(value.type(), value.toboolean() ? 1 : 0);
    }
  }

  private void string(LuaString text) {
    put(strings.computeIfAbsent(text, added -> strings.size()));
  }

  private void put(int... values) {
    for (int value : values) {
      words.add(value);
    }
  }

  private byte[] bytes() {
    int wordCount = 1 + strings.size() + words.size();
    int textBytes = strings.keySet().stream().mapToInt(LuaString::length).sum();
    ByteBuffer image = ByteBuffer.allocate(Integer.BYTES * (1 + wordCount) + textBytes);
    image.putInt(wordCount).putInt(strings.size());
    strings.keySet().forEach(text -> image.putInt(text.m_length));
    words.forEach(image::putInt);
    strings.keySet().forEach(text -> image.put(text.m_bytes, text.m_offset, text.m_length));
    return image.array();
  }
}
