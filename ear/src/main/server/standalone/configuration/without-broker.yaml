# Laid over standalone.xml when KAKT_BROKER_URL is set.
wildfly-configuration:
  subsystem:
    messaging-activemq:
      server:
        kakt: !remove
      # The application refers to this name, and does not use it.
      connection-factory:
        unused:
          entries: ["java:/jms/kakt"]
          connectors: [listeners]
    # While the broker is away, each lane that needs it keeps a thread.
    ee:
      managed-scheduled-executor-service:
        default:
          core-threads: 12
