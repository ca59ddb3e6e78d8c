package kakt.bench.wide;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import kakt.jms.server.ServerAccess;

/** Calls to REST as one user, with no retry. Anything but 200 is a failure. */
record Http(HttpClient client, URI url, String user, String password) {
    static Http asOperator(ServerAccess access) {
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        return new Http(client, access.url(), access.user(), access.password());
    }

    Http as(String otherUser, String itsPassword) {
        return new Http(client, url, otherUser, itsPassword);
    }

    String get(String path) throws IOException, InterruptedException {
        return send(path, HttpRequest.newBuilder());
    }

    void post(String path, String body) throws IOException, InterruptedException {
        send(path, HttpRequest.newBuilder().POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private String send(String path, HttpRequest.Builder request) throws IOException, InterruptedException {
        String login = Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
        request.uri(URI.create(url + "/api/" + path)).header("Authorization", "Basic " + login);
        HttpResponse<String> response = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        Rig.require(response.statusCode() == 200, path + " answered " + response.statusCode());
        return response.body();
    }
}
