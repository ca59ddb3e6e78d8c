# Laid over standalone.xml when KAKT_DATABASE_URL is set. An option in the URL wins over a property here.
wildfly-configuration:
  subsystem:
    datasources:
      jdbc-driver:
        postgresql:
          driver-name: postgresql
          driver-module-name: org.postgresql
      data-source:
        kakt:
          driver-name: postgresql
          connection-url: ${kakt.database.url}
          user-name: ${env.KAKT_DATABASE_USER}
          password: ${env.KAKT_DATABASE_PASSWORD}
          # An alert is announced once it is committed, so a commit must outlive a crash.
          new-connection-sql: >-
            select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'
          blocking-timeout-wait-millis: 10000
          flush-strategy: AllIdleConnections
          exception-sorter-class-name: org.jboss.jca.adapters.jdbc.extensions.postgres.PostgreSQLExceptionSorter
          connection-properties:
            ApplicationName: {value: kakt}
            connectTimeout: {value: "5"}
            loginTimeout: {value: "10"}
            socketTimeout: {value: "15"}
            tcpKeepAlive: {value: "true"}
            # The detail of an error quotes the row, and rows hold secrets.
            logServerErrorDetail: {value: "false"}
