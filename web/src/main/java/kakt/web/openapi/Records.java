package kakt.web.openapi;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.RecordComponentInfo;
import org.jspecify.annotations.Nullable;

/** Tells a record's schema two things that the generator misses: what may be null, and that a test is no field. */
record Records(IndexView index) {

    void correct(String name, Schema schema) {
        Map<String, Schema> properties = schema.getProperties();
        if (properties == null) {
            return;
        }
        index.getKnownClasses().stream()
                .filter(type -> type.isRecord() && type.name().toString().matches("kakt\\..*[.$]" + name))
                .filter(type -> properties.keySet().containsAll(components(type)))
                .findFirst()
                .ifPresent(type -> schema.setProperties(fields(type, properties)));
    }

    private static List<String> components(ClassInfo type) {
        return type.recordComponentsInDeclarationOrder().stream()
                .map(RecordComponentInfo::name)
                .toList();
    }

    private static Map<String, Schema> fields(ClassInfo type, Map<String, Schema> properties) {
        Map<String, Schema> fields = new LinkedHashMap<>(properties);
        fields.keySet().retainAll(components(type));
        fields.replaceAll((name, field) -> isNullable(type.recordComponent(name)) ? orNull(field) : field);
        return fields;
    }

    private static boolean isNullable(RecordComponentInfo component) {
        return component.field().type().annotations().stream()
                .anyMatch(annotation -> annotation.name().toString().equals(Nullable.class.getName()));
    }

    private static Schema orNull(Schema field) {
        return OASFactory.createSchema()
                .addAnyOf(field)
                .addAnyOf(OASFactory.createSchema().addType(SchemaType.NULL));
    }
}
