package kakt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import kakt.cli.Siege.Victim;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Rounds of {@code kill -9} under load. Of {@code -Dkakt.rounds}, a fifth go to a server with its own broker and
 * database. Each victim has its turn before any has another, and from then on a third of the rounds kill twice.
 */
@ExtendWith(Served.Shared.class)
class KillIT {
    private static final int ROUNDS = Integer.getInteger("kakt.rounds", 5);
    private static final long SEED = Long.getLong("kakt.seed", 1);

    private final Random random = new Random(SEED);

    @Test
    void withItsOwnBrokerAndDatabase(Served served) throws Exception {
        try (Siege siege = new Siege(served, random)) {
            fight(siege, ROUNDS / 5, Map.of("server", () -> server(served)));
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "kakt.peers", matches = "true")
    void onPostgresAndAnExternalBroker() throws Exception {
        try (Production parts = new Production(Served.PORT_OFFSET + 30)) {
            Served served = parts.nodes.get(0);
            parts.broker.launch();
            served.start();
            try (Siege siege = new Siege(served, random)) {
                fight(
                        siege,
                        ROUNDS - ROUNDS / 5,
                        Map.of(
                                "server", () -> server(served),
                                "broker", () -> new Victim(parts.broker::kill, parts.broker::launch),
                                "database", () -> new Victim(parts.database::kill, parts.database::start),
                                "source", siege::aSource));

                Path file = parts.folder.resolve("backup.kakt");
                assertThat(served.shell
                                .json("backup", file, "--json")
                                .at("/rows/alerts")
                                .asLong())
                        .isEqualTo(siege.alerts());
            }
        }
    }

    private void fight(Siege siege, int rounds, Map<String, Supplier<Victim>> victims) throws Exception {
        List<String> names = new ArrayList<>(new TreeMap<>(victims).keySet());
        siege.begin();
        for (int round = 0; round < rounds; round++) {
            if (round % names.size() == 0) {
                Collections.shuffle(names, random);
            }
            List<String> chosen = new ArrayList<>(List.of(names.get(round % names.size())));
            if (round >= names.size() && random.nextInt(3) == 0) {
                chosen.add(names.get(random.nextInt(names.size())));
            }
            long startMillis = System.currentTimeMillis();
            System.out.printf("%tT seed %d, round %d: %s%n", startMillis, SEED, round + 1, chosen);
            siege.round(chosen.stream().map(name -> victims.get(name).get()).toList());
        }
        System.out.println(siege.end());
        siege.expectNoneInventedOrRepeated();
    }

    private static Victim server(Served served) {
        return new Victim(served::kill, served::launch);
    }
}
