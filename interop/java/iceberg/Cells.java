import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.util.ByteBuffers;
import org.apache.iceberg.variants.*;

/** Between Java's generic values and the cells of Bergscope's API. */
class Cells {
  public record MapCell(List<Object> keys, List<Object> values) {}

  static Object cell(Type type, Object value) {
    if (value == null) return null;
    return switch (type.typeId()) {
      case BOOLEAN, INTEGER -> value;
      case FLOAT, DOUBLE -> ((Number) value).doubleValue();
      case DECIMAL -> ((BigDecimal) value).toPlainString();
      case TIME -> DateTimeFormatter.ofPattern("HH:mm:ss.SSSSSS").format((LocalTime) value);
      case TIMESTAMP -> timestamp(value, 6);
      case TIMESTAMP_NANO -> timestamp(value, 9);
      case FIXED, BINARY ->
          HexFormat.of()
              .formatHex(value instanceof ByteBuffer b ? ByteBuffers.toByteArray(b) : (byte[]) value);
      case STRUCT -> {
        var cells = new LinkedHashMap<Integer, Object>();
        for (Types.NestedField field : type.asStructType().fields()) {
          cells.put(field.fieldId(), cell(field.type(), ((Record) value).get(cells.size())));
        }
        yield cells;
      }
      case LIST -> cells(type.asListType().elementType(), (List<?>) value);
      case MAP ->
          new MapCell(
              cells(type.asMapType().keyType(), ((Map<?, ?>) value).keySet()),
              cells(type.asMapType().valueType(), ((Map<?, ?>) value).values()));
      default -> value.toString();
    };
  }

  private static List<Object> cells(Type type, Collection<?> values) {
    return values.stream().map(value -> cell(type, value)).toList();
  }

  private static String timestamp(Object value, int digits) {
    var format = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss." + "S".repeat(digits));
    return value instanceof OffsetDateTime zoned
        ? format.format(zoned.withOffsetSameInstant(ZoneOffset.UTC)) + "+00:00"
        : format.format((LocalDateTime) value);
  }

  static Object value(Type type, JsonNode cell) {
    if (cell.isNull() || cell.isMissingNode()) return null;
    String text = cell.asText();
    return switch (type.typeId()) {
      case BOOLEAN -> cell.asBoolean();
      case INTEGER -> cell.asInt();
      case LONG -> Long.parseLong(text);
      case FLOAT -> (float) Double.parseDouble(text);
      case DOUBLE -> Double.parseDouble(text);
      case DECIMAL -> new BigDecimal(text);
      case DATE -> LocalDate.parse(text);
      case TIME -> LocalTime.parse(text);
      case TIMESTAMP, TIMESTAMP_NANO ->
          text.endsWith("+00:00") ? OffsetDateTime.parse(text) : LocalDateTime.parse(text);
      case UUID -> UUID.fromString(text);
      case FIXED -> HexFormat.of().parseHex(text);
      case BINARY -> ByteBuffer.wrap(HexFormat.of().parseHex(text));
      case VARIANT -> {
        var names = new TreeSet<String>();
        collectNames(cell, names);
        VariantMetadata metadata = Variants.metadata(names);
        yield Variant.of(metadata, variant(metadata, cell));
      }
      case STRUCT -> {
        Record record = GenericRecord.create(type.asStructType());
        for (Types.NestedField field : type.asStructType().fields()) {
          record.setField(field.name(), value(field.type(), cell.path("" + field.fieldId())));
        }
        yield record;
      }
      case LIST -> {
        var items = new ArrayList<Object>();
        cell.forEach(item -> items.add(value(type.asListType().elementType(), item)));
        yield items;
      }
      case MAP -> {
        var entries = new LinkedHashMap<Object, Object>();
        for (JsonNode key : cell.get("keys")) {
          Object value = value(type.asMapType().valueType(), cell.get("values").get(entries.size()));
          entries.put(value(type.asMapType().keyType(), key), value);
        }
        yield entries;
      }
      default -> text;
    };
  }

  private static void collectNames(JsonNode json, Set<String> names) {
    json.fieldNames().forEachRemaining(names::add);
    json.forEach(child -> collectNames(child, names));
  }

  private static VariantValue variant(VariantMetadata metadata, JsonNode json) {
    if (json.isObject()) {
      ShreddedObject object = Variants.object(metadata);
      json.properties().forEach(each -> object.put(each.getKey(), variant(metadata, each.getValue())));
      return object;
    }
    if (json.isArray()) {
      ValueArray array = Variants.array();
      json.forEach(item -> array.add(variant(metadata, item)));
      return array;
    }
    if (json.isNull()) return Variants.ofNull();
    if (json.isBoolean()) return Variants.of(json.asBoolean());
    if (json.isIntegralNumber()) return Variants.of(json.asLong());
    return json.isNumber() ? Variants.of(json.asDouble()) : Variants.of(json.asText());
  }
}
