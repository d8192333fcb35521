import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.Schema;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.exceptions.CommitFailedException;
import org.apache.iceberg.jdbc.JdbcCatalog;
import org.apache.iceberg.types.Types;

/** Iceberg Java's JDBC catalog. Each command gives the columns of its table as it then is. */
public class JdbcJudge {
  static final Schema SCHEMA =
      new Schema(Types.NestedField.optional(1, "id", Types.LongType.get()));

  static Object answer(JdbcCatalog catalog, JsonNode request) {
    var name = TableIdentifier.parse(request.get("name").asText());
    switch (request.get("command").asText()) {
      case "create" -> catalog.createTable(name, SCHEMA);
      case "view" -> {
        if (!catalog.namespaceExists(name.namespace())) catalog.createNamespace(name.namespace());
        catalog
            .buildView(TableIdentifier.of(name.namespace(), name.name() + "_view"))
            .withSchema(SCHEMA)
            .withDefaultNamespace(name.namespace())
            .withQuery("spark", "SELECT id FROM " + name)
            .create();
      }
      case "add" -> {
        for (JsonNode column : request.get("columns")) add(catalog, name, column.asText());
      }
      default -> {}
    }
    var columns = catalog.loadTable(name).schema().columns();
    return columns.stream().map(Types.NestedField::name).toList();
  }

  static void add(JdbcCatalog catalog, TableIdentifier name, String column) {
    try {
      catalog.loadTable(name).updateSchema().addColumn(column, Types.IntegerType.get()).commit();
    } catch (CommitFailedException lost) {
      add(catalog, name, column);
    }
  }

  public static void main(String[] args) throws Exception {
    var json = new ObjectMapper();
    var lines = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = lines.readLine()) != null; ) {
      JsonNode request = json.readTree(line);
      Map<String, String> properties = new HashMap<>();
      request.get("catalog").properties().forEach(each -> properties.put(each.getKey(), each.getValue().asText()));
      try (var catalog = new JdbcCatalog()) {
        catalog.setConf(new Configuration());
        catalog.initialize("lake", properties);
        System.out.println(json.writeValueAsString(Map.of("result", answer(catalog, request))));
      } catch (Exception error) {
        System.out.println(json.writeValueAsString(Map.of("error", error + " " + error.getCause())));
      }
    }
    System.exit(0);
  }
}
