package kakt;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The edges between modules. The command line is built after this, and nothing can depend on it. */
class ArchitectureTest {
    private static final JavaClasses KAKT = new ClassFileImporter()
            .importPaths(
                    Stream.of("engine", "format", "wire", "jms-config", "client", "traces", "database", "ejb", "web")
                            .map(module -> Path.of("..", module, "target", "classes"))
                            .toList());

    @ParameterizedTest
    @CsvSource({
        "engine, engine",
        "format, engine",
        "jms, engine",
        "client, jms engine",
        "traces, format engine",
        "database, format engine",
        "server, database format jms engine",
        "web, server traces format engine"
    })
    void aModuleUsesOnlyThoseBelowIt(String module, String below) {
        String allowed = "kakt\\.(" + module + "|" + below.replace(' ', '|') + ")\\..*";
        noClasses()
                .that()
                .resideInAPackage("kakt." + module + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("(?!" + allowed + ")kakt\\..*")
                .check(KAKT);
    }

    @Test
    void theEngineUsesNoInputOutputOrFramework() {
        classes()
                .that()
                .resideInAPackage("kakt.engine..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "kakt.engine..",
                        "java.lang",
                        "java.lang.invoke",
                        "java.lang.runtime",
                        "java.math",
                        "java.time..",
                        "java.util",
                        "java.util.function",
                        "java.util.stream",
                        "org.jspecify..")
                .check(KAKT);
    }

    @Test
    void theEngineHasNoClockThreadOrChance() {
        noClasses()
                .that()
                .resideInAPackage("kakt.engine..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(lang\\.(Thread.*|Runtime|Process.*)|time\\.Clock|util\\.(Timer|Date))")
                .orShould()
                .callMethodWhere(
                        DescribedPredicate.describe("the surroundings are read", ArchitectureTest::readsSurroundings))
                .check(KAKT);
    }

    @Test
    void whatIsParticularToArtemisStaysBehindTheBrokerPort() {
        noClasses()
                .that()
                .resideOutsideOfPackages("kakt.jms.artemis", "kakt.jms.gate", "kakt.client..")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("org.apache.activemq..", "org.wildfly..", "org.jboss..", "org.hibernate..")
                                .and(resideOutsideOfPackage("org.jboss.jandex")))
                .check(KAKT);
        classes()
                .that()
                .resideInAPackage("kakt.jms.artemis")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAnyPackage("kakt.jms.artemis", "kakt.server.link")
                .check(KAKT);
    }

    @Test
    void onlyTheStoreKnowsTheDatabase() {
        noClasses()
                .that()
                .resideOutsideOfPackages("kakt.server.store", "kakt.database")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta.persistence..", "java.sql..", "javax.sql..", "org.flywaydb..")
                .check(KAKT);
    }

    @Test
    void theServersPackagesHaveNoCycle() {
        slices().matching("kakt.server.(*)..").should().beFreeOfCycles().check(KAKT);
    }

    private static boolean readsSurroundings(JavaMethodCall call) {
        String method = call.getTargetOwner().getName() + "." + call.getName();
        return method.matches(
                "java\\.lang\\.System\\.(?!arraycopy|identityHashCode).*|java\\.time\\..*\\.(now|systemDefault)|java\\..*\\.(random|randomUUID|parallel.*)");
    }
}
