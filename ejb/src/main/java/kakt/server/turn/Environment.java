package kakt.server.turn;

import java.util.Optional;
import java.util.function.Function;
import kakt.engine.Settings;
import kakt.engine.Strategy;

/** The settings that an operator gives as environment variables. */
final class Environment {
    private static final String MAX_DELAY = "KAKT_MAX_DELAY_MS";
    private static final String STRATEGY = "KAKT_STRATEGY";

    private Environment() {}

    /** Refuses a wrong value with an {@link IllegalArgumentException} that names its variable. */
    static Settings settings(Function<String, Optional<String>> variables) {
        return new Settings(
                variables.apply(MAX_DELAY).map(Environment::maxDelayMillis).orElse(Settings.DEFAULT.maxDelayMillis()),
                variables.apply(STRATEGY).map(Environment::strategy).orElse(Settings.DEFAULT.strategy()),
                Settings.DEFAULT.watchesSilence());
    }

    private static long maxDelayMillis(String text) {
        if (!text.strip().matches("\\d{1,9}")) {
            throw new IllegalArgumentException(
                    MAX_DELAY + " must be a whole number of milliseconds, not '" + text + "'");
        }
        return Long.parseLong(text.strip());
    }

    private static Strategy strategy(String text) {
        try {
            return Strategy.named(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(STRATEGY + ": " + e.getMessage(), e);
        }
    }
}
