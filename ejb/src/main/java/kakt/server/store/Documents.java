package kakt.server.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import kakt.engine.Decimal;
import kakt.format.Json;

/**
 * The stored form of the engine's records, which is their JSON. The schema's version is the version of these documents
 * too: to rename or remove a field takes a migration, and an unknown field is refused rather than lost.
 */
final class Documents {
    private static final ObjectMapper READER = Json.mapper()
            .copy()
            .registerModule(new SimpleModule("kakt-store").addDeserializer(Decimal.class, new DecimalReader()))
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private Documents() {}

    static String write(Object value) {
        return Json.write(value);
    }

    static <T> T read(String document, Class<T> type) {
        try {
            return READER.readValue(document, type);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("a stored " + type.getSimpleName() + " cannot be read", e);
        }
    }

    private static final class DecimalReader extends JsonDeserializer<Decimal> {
        @Override
        public Decimal deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return Decimal.unbounded(in.getDecimalValue());
        }
    }
}
