package kakt.web.openapi;

import java.math.BigDecimal;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The shapes of the requests that are read field by field, and so have no record of their own. */
public final class Bodies {
    private Bodies() {}

    public record NewSource(@Schema(required = true) String name) {}

    public record Values(
            @Schema(required = true, description = "By item; they land together")
            Map<String, BigDecimal> values,

            @Schema(description = "The source's time, in epoch milliseconds")
            long time,

            @Schema(description = "For a script that listens: 'new', or that of the latest reply")
            String ticket,

            @Schema(description = "How often each item changed since the last post")
            Map<String, Integer> changes,

            @Schema(description = "True when a script that listens leaves")
            boolean last) {}
}
