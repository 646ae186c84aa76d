package lockstep.emulator.map.objects;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Writes an object file as the editor does. */
public final class ObjectFileBuilder {
  private final ObjectKind kind;
  private final int format;
  private final List<byte[]> changed = new ArrayList<>();
  private final List<byte[]> added = new ArrayList<>();

  public ObjectFileBuilder(ObjectKind kind, int format) {
    this.kind = kind;
    this.format = format;
  }

  /**
   * Adds an object.
   *
   * @param name {@code hfoo} to change that type, or {@code hfoo:h000} for a new one
   * @param changes each a field, as {@code uhpm} or with a level {@code acdn2}, and then its value
   */
  public ObjectFileBuilder with(String name, Object... changes) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(ascii(name.substring(0, 4)));
    out.writeBytes(name.length() > 4 ? ascii(name.substring(5)) : integers(0));
    out.writeBytes(format >= 3 ? integers(1, 0) : integers());
    out.writeBytes(integers(changes.length / 2));
    for (int index = 0; index < changes.length; index += 2) {
      writeChange(out, (String) changes[index], changes[index + 1]);
    }
    (name.length() > 4 ? added : changed).add(out.toByteArray());
    return this;
  }

  public byte[] bytes() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(integers(format));
    for (List<byte[]> table : List.of(changed, added)) {
      out.writeBytes(integers(table.size()));
      table.forEach(out::writeBytes);
    }
    return out.toByteArray();
  }

  private void writeChange(ByteArrayOutputStream out, String field, Object value) {
    out.writeBytes(ascii(field.substring(0, 4)));
    out.writeBytes(integers(value instanceof Integer ? 0 : value instanceof Float ? 2 : 3));
    if (kind.hasLevels()) {
      out.writeBytes(integers(field.length() > 4 ? Integer.parseInt(field.substring(4)) : 0, 0));
    }
    if (value instanceof Number number) {
      out.writeBytes(
          integers(value instanceof Float real ? Float.floatToIntBits(real) : number.intValue()));
    } else {
      out.writeBytes((value + "\0").getBytes(StandardCharsets.UTF_8));
    }
    out.writeBytes(integers(0));
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  private static byte[] integers(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(values);
    return bytes.array();
  }
}
