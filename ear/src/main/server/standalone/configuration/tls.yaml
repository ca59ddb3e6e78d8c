# Laid over standalone.xml when KAKT_TLS_CERT is set. The HTTP port then speaks only TLS.
wildfly-configuration:
  subsystem:
    elytron:
      key-store:
        kakt:
          type: PKCS12
          path: identity.p12
          relative-to: jboss.server.config.dir
          required: true
          credential-reference:
            clear-text: ${kakt.tls.password}
      key-manager:
        kakt:
          key-store: kakt
          credential-reference:
            clear-text: ${kakt.tls.password}
      server-ssl-context:
        kakt:
          key-manager: kakt
          protocols: [TLSv1.3, TLSv1.2]
          cipher-suite-names: TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256:TLS_AES_128_GCM_SHA256
          cipher-suite-filter: ECDHE+AESGCM
    undertow:
      server:
        default-server:
          http-listener:
            default:
              enabled: false
          https-listener:
            tls:
              socket-binding: http
              ssl-context: kakt
              max-post-size: 67108864
