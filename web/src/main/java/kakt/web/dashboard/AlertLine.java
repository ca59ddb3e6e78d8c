package kakt.web.dashboard;

import java.util.List;
import kakt.engine.alert.Alert;

/** An alert, with its bounds as the page shows them. */
public record AlertLine(Alert alert, Bounds bounds) {
    public static AlertLine of(Alert alert) {
        return new AlertLine(alert, Bounds.of(alert.low(), alert.high(), List.of(alert.threshold())));
    }
}
