package kakt.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PageTest {
    private static final List<String> NAMES = List.of("e", "b", "f", "a", "d", "c");

    @Test
    void itHoldsTheFirstNamesAfterItsMarkInOrder() {
        assertThat(new Page("", 2).of(NAMES, name -> name)).containsExactly("a", "b");
        assertThat(new Page("b", 3).of(NAMES, name -> name)).containsExactly("c", "d", "e");
        assertThat(new Page("e", 3).of(NAMES, name -> name)).containsExactly("f");
    }
}
