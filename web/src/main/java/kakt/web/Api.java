package kakt.web;

import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.core.Application;

/** REST, as docs/rest.md describes it. The deployment descriptor admits a source only to publish. */
@ApplicationPath("/api")
public class Api extends Application {}
