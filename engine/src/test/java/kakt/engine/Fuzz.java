package kakt.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Feeds a reader damaged copies of good inputs. Each must be taken, or refused with the reader's own exception and a
 * message, within bounds on work and memory. {@code -Dkakt.fuzz=N} tries N times as many.
 */
public final class Fuzz {
    /** What is done with one input. */
    public interface Reader<T> {
        void read(T input) throws Exception;
    }

    private static final int EFFORT = Integer.getInteger("kakt.fuzz", 1);
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    // Far above what any reader needs, even while its classes load, and far below a blow-up.
    private static final long MOST_CPU_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long MOST_ALLOCATED_BYTES = 128L << 20;
    private static final long MORE_FOR_EACH_BYTE = 4096;

    private final List<byte[]> examples;
    private final int rounds;

    private Fuzz(List<byte[]> examples, int rounds) {
        this.examples = examples;
        this.rounds = rounds;
    }

    public static Fuzz ofBytes(int rounds, byte[]... examples) {
        return new Fuzz(List.of(examples), rounds);
    }

    public static Fuzz ofTexts(int rounds, String... examples) {
        return new Fuzz(Stream.of(examples).map(text -> text.getBytes(UTF_8)).toList(), rounds);
    }

    /** For a reader that takes whatever it is given. */
    public void checkBytes(Reader<byte[]> reader) {
        checkBytes(Never.class, reader);
    }

    public void checkTexts(Class<? extends Exception> refusal, Reader<String> reader) {
        checkBytes(refusal, bytes -> reader.read(new String(bytes, UTF_8)));
    }

    public void checkBytes(Class<? extends Exception> refusal, Reader<byte[]> reader) {
        for (byte[] example : examples) {
            check(example, Never.class, reader);
        }
        Mutator mutator = new Mutator(new Random(EFFORT), examples);
        for (long round = 0; round < (long) rounds * EFFORT; round++) {
            check(mutator.next(), refusal, reader);
        }
    }

    private static void check(byte[] input, Class<? extends Exception> refusal, Reader<byte[]> reader) {
        long nanosBefore = THREADS.getCurrentThreadCpuTime();
        long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
        try {
            reader.read(input);
        } catch (Exception | StackOverflowError | AssertionError e) {
            // A NumberFormatException is an IllegalArgumentException too, but not one that we worded.
            if (!refusal.isInstance(e) || e instanceof NumberFormatException || e.getMessage() == null) {
                throw new AssertionError("failed on " + describe(input), e);
            }
        }
        if (THREADS.getCurrentThreadCpuTime() - nanosBefore > MOST_CPU_NANOS
                || THREADS.getCurrentThreadAllocatedBytes() - bytesBefore
                        > MOST_ALLOCATED_BYTES + MORE_FOR_EACH_BYTE * input.length) {
            throw new AssertionError("took too much time or memory on " + describe(input));
        }
    }

    private static String describe(byte[] input) {
        byte[] start = Arrays.copyOf(input, Math.min(input.length, 1500));
        return input.length + " bytes: " + Base64.getEncoder().encodeToString(start) + "\n" + new String(start, UTF_8);
    }

    private static final class Never extends Exception {}
}
