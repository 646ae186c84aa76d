package lockstep.cli.linker;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Replaces lambdas, method references and records' comparisons with ordinary code.
 *
 * <p>A JVM links each of these when it first runs, even from a class archive. Every native is a
 * lambda, so that takes a tenth of a short run. Other dynamic call sites are left as they are.
 */
public final class Linker {
  private static final String RECORDS = "java/lang/runtime/ObjectMethods";

  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final Map<String, byte[]> linked = new LinkedHashMap<>();

  private Linker() {}

  /** Links our classes in the jar that the argument names. */
  public static void main(String[] arguments) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]))) {
      link(jar.getPath("/"));
    }
  }

  /** Links our classes under the root of a class path, in place. */
  static void link(Path root) throws IOException {
    Linker linker = new Linker();
    for (Path file : classFiles(root.resolve("lockstep"))) {
      ClassNode node = new ClassNode();
      new ClassReader(Files.readAllBytes(file)).accept(node, 0);
      linker.classes.put(node.name, node);
    }
    for (Map.Entry<String, byte[]> entry : linker.linkAll().entrySet()) {
      Files.write(root.resolve(entry.getKey() + ".class"), entry.getValue());
    }
  }

  private static List<Path> classFiles(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".class")).sorted().toList();
    }
  }

  private Map<String, byte[]> linkAll() {
    for (ClassNode node : classes.values()) {
      node.methods.forEach(method -> linkSites(hostOf(node), method));
    }
    // Only now has every host heard of all its new members.
    for (ClassNode node : classes.values()) {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      node.accept(writer);
      linked.put(node.name, writer.toByteArray());
    }
    return linked;
  }

  private ClassNode hostOf(ClassNode node) {
    return node.nestHostClass == null
        ? node
        : Objects.requireNonNull(classes.get(node.nestHostClass));
  }

  private void linkSites(ClassNode host, MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof InvokeDynamicInsnNode site) {
        if (site.bsm.getName().equals("metafactory")) {
          method.instructions.set(site, addLambda(host, site).creation());
        } else if (site.bsm.getOwner().equals(RECORDS) && !site.name.equals("toString")) {
          RecordMethods.rewrite(method, site);
        }
      }
    }
  }

  /** A lambda's body is private, so its class joins the nest. */
  private LambdaClass addLambda(ClassNode host, InvokeDynamicInsnNode site) {
    String name = host.name + "$$Lambda" + linked.size();
    LambdaClass lambda = new LambdaClass(name, site);
    host.visitNestMember(name);
    linked.put(name, lambda.write(host));
    return lambda;
  }
}
