package kakt.server.oidc;

/** Why somebody is not let in. The message may be shown to them: it quotes no token, code or secret. */
public final class SignInFailure extends Exception {
    /** Whose fault it is. */
    public enum Kind {
        BAD_CREDENTIALS,
        NO_ROLE,
        PROVIDER_FAILED
    }

    private final Kind kind;

    public SignInFailure(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
