package kakt.web.openapi;

import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;
import org.jboss.jandex.IndexView;

/** Adds to the generated description what holds for every call. Only the build runs it. */
public class Conventions implements OASFilter {
    private static final String BASIC = "basic";
    private static final String BEARER = "bearer";

    private final Records records;

    public Conventions(IndexView classes) {
        records = new Records(classes);
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        api.getComponents().addSchema("Decimal", OASFactory.createSchema().addType(Schema.SchemaType.NUMBER));
        api.getComponents().getSchemas().forEach(records::correct);
        api.getComponents()
                .addSecurityScheme(
                        BASIC,
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme(BASIC)
                                .description("A user's credentials, unless a call says that it takes a source's."))
                .addSecurityScheme(
                        BEARER,
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme(BEARER)
                                .description("A token of the OIDC provider, if the server has one."));
        api.addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme(BASIC));
        api.addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme(BEARER));
    }

    @Override
    public Operation filterOperation(Operation operation) {
        Schema problem = OASFactory.createSchema().ref("Problem");
        operation
                .getResponses()
                .addAPIResponse(
                        "default",
                        OASFactory.createAPIResponse()
                                .description("An error")
                                .content(OASFactory.createContent()
                                        .addMediaType(
                                                "application/problem+json",
                                                OASFactory.createMediaType().schema(problem))));
        return operation;
    }

    /** Kakt's JSON writes enums in lower case. */
    @Override
    public Schema filterSchema(Schema schema) {
        List<Object> constants = schema.getEnumeration();
        return constants == null
                ? schema
                : schema.enumeration(constants.stream()
                        .<Object>map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                        .toList());
    }
}
