package lockstep.cli.linker;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class of one lambda: a field for each captured value, and a method that calls its body. */
final class LambdaClass {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final Type CHARACTER = Type.getType(Character.class);
  private static final String FACTORY = "of";

  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
  private final Type self;
  private final InvokeDynamicInsnNode site;
  private final Type[] captured;
  private final Method constructor;

  LambdaClass(String name, InvokeDynamicInsnNode site) {
    this.self = Type.getObjectType(name);
    this.site = site;
    this.captured = Type.getArgumentTypes(site.desc);
    this.constructor = new Method("<init>", Type.VOID_TYPE, captured);
  }

  /** What stands in for the site. It takes and leaves the same values. */
  MethodInsnNode creation() {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, self.getInternalName(), FACTORY, site.desc);
  }

  byte[] write(ClassNode host) {
    writer.visit(
        host.version,
        Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
        self.getInternalName(),
        null,
        OBJECT.getInternalName(),
        new String[] {Type.getReturnType(site.desc).getInternalName()});
    writer.visitNestHost(host.name);
    writeConstructor();
    writeFactory();
    writeCall((Type) site.bsmArgs[0], (Handle) site.bsmArgs[1], (Type) site.bsmArgs[2]);
    return writer.toByteArray();
  }

  private void writeConstructor() {
    GeneratorAdapter code = begin(Opcodes.ACC_PRIVATE, constructor);
    code.loadThis();
    code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
    for (int index = 0; index < captured.length; index++) {
      writer.visitField(
          Opcodes.ACC_FINAL, field(index), captured[index].getDescriptor(), null, null);
      code.loadThis();
      code.loadArg(index);
      code.putField(self, field(index), captured[index]);
    }
    end(code);
  }

  private void writeFactory() {
    GeneratorAdapter code = begin(Opcodes.ACC_STATIC, new Method(FACTORY, site.desc));
    code.newInstance(self);
    code.dup();
    code.loadArgs();
    code.invokeConstructor(self, constructor);
    end(code);
  }

  /** The interface's method is {@code erased}, and its types at the site are {@code exact}. */
  private void writeCall(Type erased, Handle body, Type exact) {
    GeneratorAdapter code =
        begin(Opcodes.ACC_PUBLIC, new Method(site.name, erased.getDescriptor()));
    Type owner = Type.getObjectType(body.getOwner());
    List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
    Type result = Type.getReturnType(body.getDesc());
    if (body.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      code.newInstance(owner);
      code.dup();
      result = owner;
    } else if (body.getTag() != Opcodes.H_INVOKESTATIC) {
      wanted.add(0, owner);
    }
    for (int index = 0; index < captured.length; index++) {
      code.loadThis();
      code.getField(self, field(index), captured[index]);
    }
    for (int index = 0; index < erased.getArgumentCount(); index++) {
      Type given = exact.getArgumentTypes()[index];
      code.loadArg(index);
      convert(code, erased.getArgumentTypes()[index], given);
      convert(code, given, wanted.get(captured.length + index));
    }
    code.visitMethodInsn(
        opcode(body), body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
    if (!erased.getReturnType().equals(Type.VOID_TYPE)) {
      convert(code, result, erased.getReturnType());
    }
    end(code);
  }

  private static int opcode(Handle body) {
    return switch (body.getTag()) {
      case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
      case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
      default -> body.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    };
  }

  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (from.equals(to)) {
      return;
    }
    if (isPrimitive(from) && isPrimitive(to)) {
      code.cast(from, to);
    } else if (isPrimitive(from)) {
      code.valueOf(from);
    } else if (!isPrimitive(to)) {
      code.checkCast(to);
    } else if (from.equals(CHARACTER)) {
      // It is the one box that widens and is no Number.
      code.unbox(Type.CHAR_TYPE);
      code.cast(Type.CHAR_TYPE, to);
    } else {
      code.unbox(to);
    }
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  private static String field(int index) {
    return "captured" + index;
  }

  private GeneratorAdapter begin(int access, Method method) {
    return new GeneratorAdapter(access, method, null, null, writer);
  }

  private static void end(GeneratorAdapter code) {
    code.returnValue();
    code.endMethod();
  }
}
