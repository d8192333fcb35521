import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.iceberg.*;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.expressions.Term;
import org.apache.iceberg.mapping.MappingUtil;
import org.apache.iceberg.mapping.NameMappingParser;
import org.apache.iceberg.transforms.Transforms;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types;

/** Bergscope's changes, and those that only set a table up, each as one commit in Java. */
class Changes {
  static void commit(BaseTable table, JsonNode change) {
    Schema schema = table.schema();
    String column = name(schema, change.path("fieldId"));
    switch (change.get("op").asText()) {
      case "partition" -> {
        var transform = Transforms.fromString(change.get("transform").asText());
        var term = Expressions.transform(column, transform);
        table.updateSpec().addField(change.path("name").textValue(), term).commit();
      }
      case "unpartition" -> {
        List<PartitionField> fields = table.spec().fields();
        table.updateSpec().removeField(fields.get(fields.size() - 1).name()).commit();
      }
      case "sort" -> table.replaceSortOrder().asc(column).commit();
      case "map-names" -> {
        String mapping = NameMappingParser.toJson(MappingUtil.create(schema));
        table.updateProperties().set(TableProperties.DEFAULT_NAME_MAPPING, mapping).commit();
      }
      case "property" -> {
        String key = change.get("key").asText() + (change.has("fieldId") ? column : "");
        table.updateProperties().set(key, change.get("value").asText()).commit();
      }
      case "add-partition-field" ->
          table.updateSpec().addField(change.path("name").textValue(), term(schema, change)).commit();
      case "drop-partition-field" -> table.updateSpec().removeField(term(schema, change)).commit();
      case "replace-partition-field" ->
          table
              .updateSpec()
              .removeField(term(schema, change.get("from")))
              .addField(change.path("name").textValue(), term(schema, change))
              .commit();
      case "set-sort-order" -> {
        ReplaceSortOrder order = table.replaceSortOrder();
        for (JsonNode field : change.get("fields")) {
          boolean isFirst = field.get("nullOrder").asText().equals("nulls-first");
          NullOrder nulls = isFirst ? NullOrder.NULLS_FIRST : NullOrder.NULLS_LAST;
          if (field.get("direction").asText().equals("asc")) order.asc(term(schema, field), nulls);
          else order.desc(term(schema, field), nulls);
        }
        order.commit();
        // Spark sets the distribution in the same statement.
        String mode = change.path("distribution").asText(change.get("fields").isEmpty() ? "none" : null);
        if (mode != null) table.updateProperties().set(TableProperties.WRITE_DISTRIBUTION_MODE, mode).commit();
      }
      case "set-property" -> {
        String key = change.get("key").asText();
        if (change.get("value").isNull()) table.updateProperties().remove(key).commit();
        else table.updateProperties().set(key, change.get("value").asText()).commit();
      }
      case "insert" -> Snapshots.insert(table, change);
      case "create-ref", "replace-ref", "drop-ref", "fast-forward", "set-current-snapshot", "rollback" ->
          Snapshots.commit(table, change);
      case "upgrade-format" ->
          table.updateProperties().set("format-version", change.get("version").asText()).commit();
      case "restore" -> {
        TableMetadata base = table.operations().current();
        var next = TableMetadata.buildFrom(base).setCurrentSchema(change.get("schemaId").asInt());
        table.operations().commit(base, next.build());
      }
      default -> updated(table.updateSchema(), schema, column, change).commit();
    }
  }

  private static Term term(Schema schema, JsonNode json) {
    var transform = Transforms.fromString(json.get("transform").asText());
    return Expressions.transform(name(schema, json.get("fieldId")), transform);
  }

  private static String name(Schema schema, JsonNode id) {
    return Objects.requireNonNullElse(schema.findColumnName(id.asInt(-1)), "no such column");
  }

  private static UpdateSchema updated(
      UpdateSchema update, Schema schema, String column, JsonNode change) {
    return switch (change.get("op").asText()) {
      case "add" -> added(update, schema, change);
      case "drop" -> update.deleteColumn(column);
      case "rename" -> update.renameColumn(column, change.get("name").asText());
      case "widen" ->
          update.updateColumn(column, Definitions.type(change.get("type")).asPrimitiveType());
      case "move" -> moved(update, schema, column, change.get("position"));
      case "make-optional" -> update.makeColumnOptional(column);
      // Java never looks at the data, and asks the caller to vouch for it.
      case "make-required" -> update.allowIncompatibleChanges().requireColumn(column);
      case "set-doc" -> update.updateColumnDoc(column, change.get("doc").textValue());
      case "set-default" ->
          update.updateColumnDefault(
              column, Definitions.literal(schema.findType(column), change.get("value")));
      case "set-identifiers" -> {
        var names = new ArrayList<String>();
        change.get("fieldIds").forEach(id -> names.add(name(schema, id)));
        yield update.setIdentifierFields(names);
      }
      default -> throw new AssertionError("No such change: " + change);
    };
  }

  private static UpdateSchema added(UpdateSchema update, Schema schema, JsonNode change) {
    String parent = change.hasNonNull("parentId") ? name(schema, change.get("parentId")) : null;
    String name = change.get("name").asText();
    String doc = change.path("doc").textValue();
    Type type = Definitions.type(change.get("type"));
    var value = Definitions.literal(type, change.path("default"));
    if (change.path("required").asBoolean()) update.addRequiredColumn(parent, name, type, doc, value);
    else update.addColumn(parent, name, type, doc, value);
    JsonNode position = change.path("position");
    if (position.isMissingNode() || position.asText().equals("last")) return update;
    return moved(update, schema, parent == null ? name : parent + "." + name, position);
  }

  private static UpdateSchema moved(
      UpdateSchema update, Schema schema, String column, JsonNode position) {
    if (position.has("after")) return update.moveAfter(column, name(schema, position.get("after")));
    if (position.has("before")) {
      return update.moveBefore(column, name(schema, position.get("before")));
    }
    update.moveFirst(column);
    if (position.asText().equals("first")) return update;
    // Java has no "last": it is first, and then after the last of the others.
    int id = schema.findField(column).fieldId();
    Integer parentId = TypeUtil.indexParents(schema.asStruct()).get(id);
    Type parent = parentId == null ? schema.asStruct() : schema.findType(parentId);
    for (Types.NestedField sibling : parent.asNestedType().fields()) {
      if (sibling.fieldId() != id) update.moveAfter(column, schema.findColumnName(sibling.fieldId()));
    }
    return update;
  }
}
