package kakt.format;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.List;
import kakt.engine.Decimal;

/**
 * The one JSON form of the engine's records: exact numbers without exponents, enums in lower case, and times in ISO
 * 8601 with milliseconds. Unknown fields are skipped, so that an older reader understands a newer writer.
 */
public final class Json {
    private static final DateTimeFormatter TIME =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter();
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .addModule(new SimpleModule("kakt")
                    .addSerializer(Instant.class, new TimeWriter())
                    .addSerializer(Decimal.class, new DecimalWriter()))
            .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build();

    private Json() {}

    /** The shared mapper, for trees and streams. Do not configure it. */
    public static ObjectMapper mapper() {
        return MAPPER;
    }

    /** One line of JSON. */
    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("no JSON form for " + value.getClass(), e);
        }
    }

    /** Throws {@link IllegalArgumentException} if the text is not JSON of that type. */
    public static <T> T read(String json, Class<T> type) {
        return type.cast(read(json, MAPPER.constructType(type)));
    }

    private static Object read(String json, JavaType type) {
        try {
            Object value = MAPPER.readValue(json, type);
            if (value == null) {
                throw new IllegalArgumentException("bad JSON: null");
            }
            return value;
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("bad JSON: " + e.getOriginalMessage(), e);
        }
    }

    /** Throws {@link IllegalArgumentException} if the text is not a JSON array of that type. */
    public static <T> List<T> readList(String json, Class<T> type) {
        List<?> list = (List<?>) read(json, MAPPER.getTypeFactory().constructCollectionType(List.class, type));
        return list.stream().map(type::cast).toList();
    }

    /** A time as JSON shows it. */
    public static String time(Instant time) {
        return TIME.format(time);
    }

    private static final class TimeWriter extends JsonSerializer<Instant> {
        @Override
        public void serialize(Instant time, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeString(time(time));
        }
    }

    private static final class DecimalWriter extends JsonSerializer<Decimal> {
        @Override
        public void serialize(Decimal value, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeNumber(value.toString());
        }
    }
}
