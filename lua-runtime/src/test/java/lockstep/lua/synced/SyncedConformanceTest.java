package lockstep.lua.synced;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.luaj.vm2.LuaValue;

/** Runs the one suite, conformance.lua, on every implementation. */
final class SyncedConformanceTest {
  private final Lab lab = new Lab();

  @TestFactory
  Stream<DynamicTest> javaInPlainLua() {
    SyncedBinding.install(lab.state, false, () -> {});
    return suite(run("plain-subject.lua"));
  }

  @TestFactory
  Stream<DynamicTest> javaInABundle() {
    BundleBinding bundle = BundleBinding.prepare(Lab.resource("bundle.lua"));
    bundle.install(lab.state);
    return suite(run("bundle-subject.lua", lab.run(bundle.script(), "bundle.lua")));
  }

  @TestFactory
  Stream<DynamicTest> twin() {
    lab.run(Lab.library("synced"), "synced.lua");
    return suite(run("plain-subject.lua"));
  }

  private Stream<DynamicTest> suite(LuaValue subject) {
    LuaValue tests = run("conformance.lua", subject);
    assertThat(tests.length()).isPositive();
    return IntStream.rangeClosed(1, tests.length())
        .mapToObj(tests::get)
        .map(test -> dynamicTest(test.get(1).tojstring(), () -> lab.call(test.get(2))));
  }

  private LuaValue run(String resource, LuaValue... args) {
    return lab.run(Lab.resource(resource), resource, args);
  }
}
