package kakt.server.turn;

import jakarta.annotation.Resource;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.Timeout;
import jakarta.ejb.Timer;
import jakarta.ejb.TimerConfig;
import jakarta.ejb.TimerService;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;

/** The EJB timer behind {@link Ticks}. It is not persistent: a new aggregator says what it wants. */
@Singleton
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
public class TickTimer {
    @Resource
    private TimerService timers;

    @Inject
    private Ticks ticks;

    public void ringAt(long deadlineMillis) {
        long nowMillis = System.currentTimeMillis();
        timers.createSingleActionTimer(
                Math.max(deadlineMillis, nowMillis) - nowMillis, new TimerConfig(deadlineMillis, false));
    }

    @Timeout
    void ring(Timer timer) {
        ticks.rang((Long) timer.getInfo());
    }
}
