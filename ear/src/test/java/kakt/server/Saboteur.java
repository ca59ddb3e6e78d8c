package kakt.server;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Map;
import kakt.engine.Aggregator;
import kakt.engine.Event;
import kakt.engine.watch.Watches;
import kakt.server.queue.Errands;
import kakt.server.turn.Driver;

/**
 * Deployed beside the EAR by {@link RebuildIT}, to do to the aggregator what no message can. It acts in the aggregator's
 * own turn, so after all that is on the queue now.
 */
@WebServlet("/*")
public class Saboteur extends HttpServlet {
    /** Gives it a tick from a clock that is a minute ahead, which to it is as if the clock had since been set back. */
    @Override
    protected void doPut(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Driver driver = bean(Driver.class);
        bean(Errands.class)
                .post(turn -> driver.turnAt(System.currentTimeMillis() + 60_000).accept(new Event.Tick(0)));
    }

    /** Takes its queries away, so that it throws at its next event. */
    @Override
    protected void doDelete(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Driver driver = bean(Driver.class);
        bean(Errands.class).post(turn -> {
            try {
                Object aggregator = field(Driver.class, Aggregator.class).get(driver);
                field(Aggregator.class, Watches.class).set(aggregator, null);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static Field field(Class<?> owner, Class<?> type) {
        Field field = Arrays.stream(owner.getDeclaredFields())
                .filter(each -> each.getType() == type)
                .findAny()
                .orElseThrow();
        field.setAccessible(true);
        return field;
    }

    /** The EAR's own instance. Only Weld's registry leads from one deployment to another's beans. */
    private static <T> T bean(Class<T> type) throws IOException {
        ClassLoader own = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(type.getClassLoader());
        try {
            Class<?> registry = Class.forName("org.jboss.weld.Container");
            Object ear = registry.getMethod("instance", String.class).invoke(null, "kakt.ear");
            BeanManager beans = ((Map<?, ?>)
                            registry.getMethod("beanDeploymentArchives").invoke(ear))
                    .values().stream()
                            .map(BeanManager.class::cast)
                            .filter(manager -> !manager.getBeans(type).isEmpty())
                            .findAny()
                            .orElseThrow();
            Bean<?> bean = beans.getBeans(type).iterator().next();
            return type.cast(beans.getContext(ApplicationScoped.class).get(bean));
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
    }
}
