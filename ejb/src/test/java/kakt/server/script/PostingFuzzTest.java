package kakt.server.script;

import static org.assertj.core.api.Assertions.assertThat;

import kakt.engine.Fuzz;
import kakt.engine.source.ScriptAgent;
import kakt.jms.codec.Codec;
import kakt.jms.codec.MalformedMessageException;
import org.junit.jupiter.api.Test;

class PostingFuzzTest {
    @Test
    void aBodyIsRefusedOrMakesFramesThatTheServerReads() {
        Fuzz.ofTexts(
                        8000,
                        "{\"time\": 1381240987120, \"values\": {\"AAPL\": 187.2, \"B\": \"-1e-3\"}}",
                        "{\"ticket\": \"new\", \"values\": {\"A\": 1}, \"changes\": {\"A\": 3}, \"last\": true}")
                .checkTexts(IllegalArgumentException.class, text -> {
                    Posting posting = Posting.read(text);
                    var frames = new ScriptAgent(1).post(posting.readings(), 0);
                    try {
                        assertThat(Codec.FRAMES.decode(Codec.FRAMES.encode(frames)))
                                .hasSameSizeAs(frames);
                    } catch (MalformedMessageException e) {
                        throw new AssertionError(e);
                    }
                });
    }
}
