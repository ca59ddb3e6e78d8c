package kakt.jms.artemis;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Objects;
import org.apache.activemq.artemis.api.config.ActiveMQDefaultConfiguration;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientRequestor;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.management.ActiveMQServerControl;
import org.apache.activemq.artemis.api.core.management.ManagementHelper;
import org.apache.activemq.artemis.api.core.management.ResourceNames;
import org.jspecify.annotations.Nullable;

/** Carries the calls of a broker's control to its management address, one at a time. */
final class RemoteControl implements InvocationHandler {
    private static final long ANSWER_MILLIS = 30_000;

    private final ClientSession session;
    private final ClientRequestor requestor;
    private final Runnable hangUp;

    private RemoteControl(ClientSession session, Runnable hangUp) throws Exception {
        this.session = session;
        this.hangUp = hangUp;
        requestor = new ClientRequestor(session, ActiveMQDefaultConfiguration.getDefaultManagementAddress());
        session.start();
    }

    /** It hangs up when an answer is late, as that answer would be taken for the next call's. */
    static ActiveMQServerControl over(ClientSession session, Runnable hangUp) throws Exception {
        return (ActiveMQServerControl) Proxy.newProxyInstance(
                ActiveMQServerControl.class.getClassLoader(),
                new Class<?>[] {ActiveMQServerControl.class},
                new RemoteControl(session, hangUp));
    }

    @Override
    public synchronized @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
            throws Exception {
        ClientMessage request = session.createMessage(false);
        ManagementHelper.putOperationInvocation(
                request, ResourceNames.BROKER, method.getName(), Objects.requireNonNullElse(arguments, new Object[0]));
        ClientMessage answer = requestor.request(request, ANSWER_MILLIS);
        if (answer == null) {
            hangUp.run();
            throw new ActiveMQException("it did not answer " + method.getName());
        }
        answer.acknowledge();
        if (!ManagementHelper.hasOperationSucceeded(answer)) {
            throw new ActiveMQException(String.valueOf(ManagementHelper.getResult(answer)));
        }
        return result(answer, method.getReturnType());
    }

    private static @Nullable Object result(ClientMessage answer, Class<?> type) throws Exception {
        if (type == String[].class) {
            return Arrays.stream((Object[]) ManagementHelper.getResult(answer))
                    .map(String::valueOf)
                    .toArray(String[]::new);
        }
        return type == void.class ? null : ManagementHelper.getResult(answer, type);
    }
}
