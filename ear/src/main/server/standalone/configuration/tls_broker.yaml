# Laid over tls.yaml when the broker is the server's own. Its port then speaks only TLS.
wildfly-configuration:
  subsystem:
    messaging-activemq:
      server:
        kakt:
          remote-acceptor:
            broker:
              ssl-context: kakt
              params:
                protocols: CORE,AMQP,STOMP
                sslEnabled: "true"
