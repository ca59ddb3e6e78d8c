package kakt.jms.artemis;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.concurrent.Callable;
import kakt.jms.broker.BrokerException;
import kakt.jms.server.SetupException;

/** Turns what Artemis throws into a {@link BrokerException}. Each {@code what} completes "the broker could not". */
final class Calls {
    interface Step {
        void run() throws Exception;
    }

    private Calls() {}

    static void perform(String what, Step step) {
        attempt(what, () -> {
            step.run();
            return true;
        });
    }

    static <T> T attempt(String what, Callable<T> call) {
        try {
            return call.call();
        } catch (SetupException e) {
            throw e;
        } catch (UndeclaredThrowableException e) {
            throw new BrokerException(what, e.getUndeclaredThrowable());
        } catch (Exception e) {
            throw new BrokerException(what, e);
        }
    }
}
