package lockstep.cli.linker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

class LinkerTest {
  @TempDir Path root;
  private Path folder;

  @BeforeEach
  void linkTheSample() throws Exception {
    Path compiled = Path.of(Sample.class.getResource("Sample.class").toURI()).getParent();
    folder = Files.createDirectories(root.resolve("lockstep/cli/linker"));
    try (DirectoryStream<Path> files = Files.newDirectoryStream(compiled, "Sample*.class")) {
      for (Path file : files) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    Linker.link(root);
  }

  @Test
  void linkedCodeGivesWhatJavaGives() throws Exception {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {root.toUri().toURL()}, null)) {
      Object linked = loader.loadClass(Sample.class.getName()).getConstructor().newInstance();

      assertThat(linked).isNotInstanceOf(Sample.class);
      assertThat(((Callable<?>) linked).call()).isEqualTo(new Sample().call());
    }
  }

  @Test
  void onlySerializableLambdasAndDescriptionsStayDynamic() throws IOException {
    List<String> left = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        ClassNode node = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(node, 0);
        for (MethodNode method : node.methods) {
          for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof InvokeDynamicInsnNode site) {
              left.add(site.bsm.getName() + " " + site.name);
            }
          }
        }
      }
    }

    assertThat(left).containsOnly("altMetafactory get", "bootstrap toString");
  }
}
