package kakt.server.notify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetourTest {
    @ParameterizedTest
    @CsvSource({
        // the receiver's answers in turn, what it was sent, what was given up, and how many left the outbox
        "400 204 400,         aba,   a,  2",
        "400 422 204 400 422, abcab, ab, 3",
        "400 400 400,         abc,   '', 0",
        "400 503,             ab,    '', 0",
        "400 401,             ab,    '', 0",
        "204,                 a,     '', 1",
        "400 204 204,         aba,   '', 1",
        "400 204 500,         aba,   '', 0"
    })
    void givesUpOnlyWhatIsRefusedAfterALaterOneWasTaken(String answers, String sent, String givenUp, int done) {
        Iterator<String> statuses = List.of(answers.split(" ")).iterator();
        List<String> posted = new ArrayList<>();
        List<String> dropped = new ArrayList<>();
        Detour detour = new Detour(
                Stream.of("a", "b", "c").map(id -> new Parcel(id, "{}")).toList(),
                parcel -> {
                    posted.add(parcel.id());
                    int status = Integer.parseInt(statuses.next());
                    return CompletableFuture.completedFuture(new Post.Receipt(status == 204 ? null : "no", status, 0));
                },
                (parcel, receipt) -> dropped.add(parcel.id()));

        assertThat(detour.run().join().done()).isEqualTo(done);
        assertThat(String.join("", posted)).isEqualTo(sent);
        assertThat(String.join("", dropped)).isEqualTo(givenUp);
    }
}
