# Laid over standalone.xml when KAKT_BROKER_URL is set.
wildfly-configuration:
  subsystem:
    messaging-activemq:
      server:
        kakt: !remove
