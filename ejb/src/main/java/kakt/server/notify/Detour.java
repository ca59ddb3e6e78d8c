package kakt.server.notify;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Gets past alerts that a receiver will never take. One is given up only on proof that the fault lies with the alert:
 * the receiver refuses it, takes a later one, and then refuses it again. So a receiver that refuses everything, or is
 * mended just now, loses nothing.
 */
final class Detour {
    /**
     * How far it got.
     *
     * @param done how many of the first parcels were taken or given up
     * @param receipt the answer that ended it
     */
    record End(int done, Post.Receipt receipt) {}

    private final List<Parcel> parcels;
    private final Function<Parcel, CompletableFuture<Post.Receipt>> post;
    private final BiConsumer<Parcel, Post.Receipt> giveUp;

    /** The parcels are the head of an outbox, with one alert in each. */
    Detour(
            List<Parcel> parcels,
            Function<Parcel, CompletableFuture<Post.Receipt>> post,
            BiConsumer<Parcel, Post.Receipt> giveUp) {
        this.parcels = parcels;
        this.post = post;
        this.giveUp = giveUp;
    }

    CompletableFuture<End> run() {
        return seekProof(0);
    }

    private CompletableFuture<End> seekProof(int next) {
        return post.apply(parcels.get(next)).thenCompose(receipt -> {
            if (receipt.failure() == null) {
                return confirm(0, next);
            }
            return receipt.blamesParcel() && next + 1 < parcels.size()
                    ? seekProof(next + 1)
                    : completedFuture(new End(0, receipt));
        });
    }

    /** If one is taken after all, those behind it stay in the outbox, so that the receiver ends with the latest. */
    private CompletableFuture<End> confirm(int next, int proof) {
        if (next == proof) {
            return completedFuture(new End(proof + 1, Post.Receipt.TAKEN));
        }
        return post.apply(parcels.get(next)).thenCompose(receipt -> {
            if (!receipt.blamesParcel()) {
                return completedFuture(new End(receipt.failure() == null ? next + 1 : next, receipt));
            }
            giveUp.accept(parcels.get(next), receipt);
            return confirm(next + 1, proof);
        });
    }
}
