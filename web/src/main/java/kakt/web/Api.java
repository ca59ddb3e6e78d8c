package kakt.web;

import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.core.Application;
import org.eclipse.microprofile.openapi.annotations.Components;
import org.eclipse.microprofile.openapi.annotations.OpenAPIDefinition;
import org.eclipse.microprofile.openapi.annotations.info.Info;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** REST, as docs/rest.md describes it. {@link kakt.web.access.Rights} says who may make each call. */
@OpenAPIDefinition(
        info = @Info(title = "Kakt", version = "1"),
        components = @Components(schemas = @Schema(name = "Problem", implementation = Problem.class)))
@ApplicationPath("/api")
public class Api extends Application {}
