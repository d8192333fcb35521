import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.*;
import org.apache.iceberg.data.IcebergGenerics;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.expressions.ExpressionParser;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.hadoop.HadoopTables;
import org.apache.iceberg.types.Types;

/** Real tables in folders, found through their version hint as any Hadoop table is. */
class FolderTable {
  private static final HadoopTables TABLES = new HadoopTables(new Configuration());

  static BaseTable open(JsonNode request) {
    return (BaseTable) TABLES.load(request.get("folder").asText());
  }

  /** The data files that planning keeps for a filter, which is given in Iceberg's JSON. */
  static Object plan(JsonNode request) throws IOException {
    Table table = open(request);
    var filter = ExpressionParser.fromJson(request.get("filter").asText(), table.schema());
    var paths = new ArrayList<String>();
    try (var tasks = table.newScan().filter(filter).planFiles()) {
      for (var task : tasks) paths.add(task.file().location());
    }
    return paths;
  }

  static Object create(JsonNode request) {
    TABLES.create(
        Definitions.schema(request),
        PartitionSpec.unpartitioned(),
        Definitions.properties(request),
        request.get("folder").asText());
    return null;
  }

  static Object change(JsonNode request) {
    for (JsonNode change : request.get("changes")) Changes.commit(open(request), change);
    return null;
  }

  /** The rows of a snapshot, or the current ones; with `where`, those that hold one value. */
  static Object read(JsonNode request) throws IOException {
    Table table = open(request);
    var scan = IcebergGenerics.read(table);
    Schema schema = table.schema();
    if (request.hasNonNull("snapshot")) {
      long id = Long.parseLong(request.get("snapshot").asText());
      scan.useSnapshot(id);
      schema = table.schemas().get(table.snapshot(id).schemaId());
    }
    if (request.has("where")) scan.where(filter(schema, request.get("where")));
    var rows = new ArrayList<Object>();
    try (var records = scan.build()) {
      for (Record record : records) {
        var row = new ArrayList<Object>();
        for (Types.NestedField field : schema.columns()) {
          row.add(Cells.cell(field.type(), record.getField(field.name())));
        }
        rows.add(row);
      }
    }
    return Map.of("rows", rows, "schema", SchemaParser.toJson(schema));
  }

  private static Expression filter(Schema schema, JsonNode where) {
    String column = where.get("column").asText();
    JsonNode cell = where.get("cell");
    if (cell.isNull()) return Expressions.isNull(column);
    if (cell.asText().equals("NaN")) return Expressions.isNaN(column);
    var literal = Definitions.literal(schema.findType(column), cell);
    return Expressions.predicate(Expression.Operation.EQ, column, literal);
  }
}
