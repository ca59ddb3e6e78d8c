package kakt.web.access;

import jakarta.ws.rs.ForbiddenException;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.ext.Provider;
import java.lang.reflect.AnnotatedElement;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kakt.server.login.Caller;
import kakt.server.login.Role;

/** Who may make each call of the API. One that is not listed here is the operators' alone. */
@Provider
public class Rights implements DynamicFeature {
    public static final String FOR_SOURCES = "this call needs a source's credentials, from 'kakt source add'";
    static final String ONLY_PUBLISHING = "a source's credentials open only /api/publish and /api/listen";

    private static final Set<String> OF_SOURCES = Set.of("POST publish", "GET listen");

    private static final Set<String> OF_VIEWERS = Set.of(
            "GET alerts",
            "GET dashboard/alerts",
            "GET dashboard/live/{view}",
            "GET dashboard/query",
            "GET dead-letters",
            "GET hubs",
            "GET metrics",
            "GET openapi.json",
            "GET queries",
            "GET queries/{name}",
            "GET receivers",
            "GET session",
            "DELETE session",
            "GET silences",
            "GET sources",
            "GET sources/{name}",
            "GET traffic",
            "GET unjudged",
            "GET values");

    /** The least role for a call such as {@code GET queries/{name}}. A source's calls are for no other role. */
    private static Role neededFor(String call) {
        if (OF_SOURCES.contains(call)) {
            return Role.SOURCE;
        }
        return OF_VIEWERS.contains(call) ? Role.VIEWER : Role.OPERATOR;
    }

    /** Whom the {@link Gatekeeper} let in. */
    public static Caller caller(SecurityContext context) {
        return (Caller) context.getUserPrincipal();
    }

    @Override
    public void configure(ResourceInfo resource, FeatureContext context) {
        context.register(new Guard(neededFor(call(resource))), Priorities.AUTHORIZATION);
    }

    private record Guard(Role needed) implements ContainerRequestFilter {
        @Override
        public void filter(ContainerRequestContext request) {
            Role held = caller(request.getSecurityContext()).role();
            if (held != needed && !(held == Role.OPERATOR && needed == Role.VIEWER)) {
                throw new ForbiddenException(refusal(held));
            }
        }

        private String refusal(Role held) {
            if (needed == Role.SOURCE) {
                return FOR_SOURCES;
            }
            return held == Role.SOURCE ? ONLY_PUBLISHING : "this is for operators, not for viewers";
        }
    }

    private static String call(ResourceInfo resource) {
        String verb = Stream.of(resource.getResourceMethod().getAnnotations())
                .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
                .filter(Objects::nonNull)
                .map(HttpMethod::value)
                .collect(Collectors.joining());
        String path = Stream.<AnnotatedElement>of(resource.getResourceClass(), resource.getResourceMethod())
                .map(element -> element.getAnnotation(Path.class))
                .filter(Objects::nonNull)
                .map(part -> part.value().replaceFirst("^/", ""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("/"));
        return verb + " " + path;
    }
}
