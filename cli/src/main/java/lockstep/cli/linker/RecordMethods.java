package lockstep.cli.linker;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes out a record's own {@code equals} and {@code hashCode}, with the same results. */
final class RecordMethods {
  private static final Type OBJECTS = Type.getType(Objects.class);
  private static final Method EQUALS = Method.getMethod("boolean equals(Object, Object)");
  private static final Method HASH_CODE = Method.getMethod("int hashCode(Object)");

  private final GeneratorAdapter code;
  private final Type record;
  private final List<Handle> components;

  private RecordMethods(MethodNode method, InvokeDynamicInsnNode site) {
    this.code = new GeneratorAdapter(method, method.access, method.name, method.desc);
    this.record = (Type) site.bsmArgs[0];
    this.components = Arrays.stream(site.bsmArgs).skip(2).map(Handle.class::cast).toList();
  }

  /** Replaces the method's body, which is only the site. */
  static void rewrite(MethodNode method, InvokeDynamicInsnNode site) {
    method.instructions.clear();
    method.localVariables = null;
    RecordMethods writer = new RecordMethods(method, site);
    if (site.name.equals("equals")) {
      writer.writeEquals();
    } else {
      writer.writeHashCode();
    }
  }

  private void writeEquals() {
    Label unequal = code.newLabel();
    code.loadArg(0);
    code.instanceOf(record);
    code.ifZCmp(GeneratorAdapter.EQ, unequal);
    for (Handle component : components) {
      code.loadThis();
      readBoxed(component);
      code.loadArg(0);
      code.checkCast(record);
      readBoxed(component);
      code.invokeStatic(OBJECTS, EQUALS);
      code.ifZCmp(GeneratorAdapter.EQ, unequal);
    }
    code.push(true);
    code.returnValue();
    code.mark(unequal);
    code.getDelegate().visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    code.push(false);
    code.returnValue();
  }

  private void writeHashCode() {
    code.push(0);
    for (Handle component : components) {
      code.push(31);
      code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
      code.loadThis();
      readBoxed(component);
      code.invokeStatic(OBJECTS, HASH_CODE);
      code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
    }
    code.returnValue();
  }

  private void readBoxed(Handle component) {
    Type type = Type.getType(component.getDesc());
    code.getField(record, component.getName(), type);
    code.valueOf(type);
  }
}
