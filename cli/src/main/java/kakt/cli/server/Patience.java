package kakt.cli.server;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.util.concurrent.TimeUnit;

/** Repeats a request that the server found one too many, and so did not carry out, after the pause that it names. */
final class Patience {
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int MOST_REPEATS = 30;

    private Patience() {}

    static HttpResponse<String> send(HttpClient http, HttpRequest request, BodyHandler<String> reader)
            throws IOException, InterruptedException {
        for (int repeats = 0; ; repeats++) {
            HttpResponse<String> response = http.send(request, reader);
            if (response.statusCode() != TOO_MANY_REQUESTS) {
                return response;
            }
            if (repeats == MOST_REPEATS) {
                throw new IOException("it has too many requests");
            }
            TimeUnit.SECONDS.sleep(response.headers()
                    .firstValue("Retry-After")
                    .filter(seconds -> seconds.matches("\\d{1,2}"))
                    .map(Integer::parseInt)
                    .orElse(1));
        }
    }
}
