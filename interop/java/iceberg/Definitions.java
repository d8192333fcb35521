import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.iceberg.Schema;
import org.apache.iceberg.expressions.Literal;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;

/** Types, defaults and properties from Bergscope's JSON. Java assigns the real ids itself. */
class Definitions {
  private static final AtomicInteger IDS = new AtomicInteger();

  static Schema schema(JsonNode request) {
    return new Schema(fields(request));
  }

  static Map<String, String> properties(JsonNode request) {
    var properties = new HashMap<String, String>();
    for (var entry : request.path("properties").properties()) {
      properties.put(entry.getKey(), entry.getValue().asText());
    }
    return properties;
  }

  static Type type(JsonNode json) {
    if (json.isTextual()) return Types.fromTypeName(json.asText());
    int id = IDS.addAndGet(2);
    if (json.has("fields")) return Types.StructType.of(fields(json));
    if (json.has("element")) {
      return json.path("element-required").asBoolean()
          ? Types.ListType.ofRequired(id, type(json.get("element")))
          : Types.ListType.ofOptional(id, type(json.get("element")));
    }
    return json.path("value-required").asBoolean()
        ? Types.MapType.ofRequired(id, id + 1, type(json.get("key")), type(json.get("value")))
        : Types.MapType.ofOptional(id, id + 1, type(json.get("key")), type(json.get("value")));
  }

  private static List<Types.NestedField> fields(JsonNode struct) {
    var fields = new ArrayList<Types.NestedField>();
    for (JsonNode field : struct.get("fields")) {
      Type type = type(field.get("type"));
      fields.add(
          Types.NestedField.builder()
              .withId(IDS.addAndGet(2))
              .withName(field.get("name").asText())
              .isOptional(!field.path("required").asBoolean())
              .ofType(type)
              .withDoc(field.path("doc").textValue())
              .withInitialDefault(literal(type, field.path("initial-default")))
              .withWriteDefault(literal(type, field.path("write-default")))
              .build());
    }
    return fields;
  }

  /** The literal that a caller would pass for a cell. Java decides whether it fits the type. */
  static Literal<?> literal(Type type, JsonNode cell) {
    if (cell.isNull() || cell.isMissingNode()) return null;
    if (cell.isBoolean()) return Literal.of(cell.asBoolean());
    if (cell.isNumber()) return cell.isInt() ? Literal.of(cell.asInt()) : Literal.of(cell.asDouble());
    String text = cell.asText();
    try {
      return switch (type.typeId()) {
        case LONG -> Literal.of(Long.parseLong(text));
        case FLOAT -> Literal.of(Float.parseFloat(text));
        case DOUBLE -> Literal.of(Double.parseDouble(text));
        case DECIMAL -> Literal.of(new BigDecimal(text));
        case FIXED, BINARY -> Literal.of(ByteBuffer.wrap(HexFormat.of().parseHex(text)));
        default -> Literal.of(text);
      };
    } catch (IllegalArgumentException unreadable) {
      return Literal.of(text);
    }
  }
}
