package kakt.web.dashboard;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.math.BigDecimal;
import kakt.format.Json;

/** JSON for the page, with decimals as strings: JavaScript would round them as it parsed. */
public final class PageJson {
    private static final ObjectMapper MAPPER = Json.mapper().copy();

    static {
        MAPPER.configOverride(BigDecimal.class).setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.STRING));
    }

    private PageJson() {}

    /** One line of UTF-8. */
    public static byte[] write(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("no JSON form for " + value.getClass(), e);
        }
    }

    public static Response answer(Object value) {
        return Response.ok(write(value), MediaType.APPLICATION_JSON_TYPE).build();
    }
}
