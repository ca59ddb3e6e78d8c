package kakt.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.core.Response;
import java.net.URLEncoder;
import java.util.List;
import java.util.function.Function;

/** A stretch of a list in the order of its names. A name marks the place, so a change between calls shifts nothing. */
record Page(String after, int limit) {
    /** A full page links to the next, which may be empty. */
    <T> Response answer(String path, List<T> members, Function<T, String> name) {
        Response answer = Answers.json(members);
        if (members.size() < limit) {
            return answer;
        }
        String last = URLEncoder.encode(name.apply(members.get(limit - 1)), UTF_8);
        return Response.fromResponse(answer)
                .header("Link", "<" + path + "?after=" + last + "&limit=" + limit + ">; rel=\"next\"")
                .build();
    }
}
