import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.internal.TableEnvironmentInternal;
import org.apache.flink.table.operations.command.SetOperation;
import org.apache.flink.types.Row;

/** Flink SQL behind lines of JSON. A request names a warehouse, whose namespace `db` is in use. */
public class FlinkJudge {
  private static final String LOOPBACK = "127.0.0.1";

  private static String warehouse;
  private static Configuration settings;
  private static TableEnvironment session;

  private static void open(String folder) {
    warehouse = folder;
    settings = new Configuration();
    for (var key : List.of("jobmanager.bind-host", "taskmanager.bind-host", "rest.bind-address"))
      settings.setString(key, LOOPBACK);
    settings.setString("parallelism.default", "1");
    // Not UTC, so that a script which needs that has to say so.
    settings.setString("table.local-time-zone", "Asia/Shanghai");
    connect();
  }

  private static void connect() {
    session = TableEnvironment.create(settings);
    session.executeSql(
        "CREATE CATALOG lake WITH ('type' = 'iceberg', 'catalog-type' = 'hadoop',"
            + " 'cache-enabled' = 'false', 'default-database' = 'db', 'warehouse' = '%s')".formatted(warehouse));
    session.executeSql("USE CATALOG lake");
    session.executeSql("CREATE DATABASE IF NOT EXISTS db");
  }

  /** Flink leaves SET to its SQL client, which makes a new environment with the setting. */
  private static void set(String sql) {
    var setting = (SetOperation) ((TableEnvironmentInternal) session).getParser().parse(sql).get(0);
    settings.setString(setting.getKey().orElseThrow(), setting.getValue().orElseThrow());
    connect();
  }

  private static List<String> cellsOf(Row row) {
    return IntStream.range(0, row.getArity()).mapToObj(at -> String.valueOf(row.getField(at))).toList();
  }

  private static Map<String, Object> answer(JsonNode request) {
    var folder = request.get("warehouse").asText();
    if (!folder.equals(warehouse)) open(folder);
    var rows = new ArrayList<List<String>>();
    for (var sql : request.get("statements")) {
      rows.clear();
      try {
        if (sql.asText().startsWith("SET")) {
          set(sql.asText());
          continue;
        }
        var result = session.executeSql(sql.asText());
        // An insert's cluster is gone by the time that its result could be collected.
        if (sql.asText().startsWith("INSERT")) result.await();
        else result.collect().forEachRemaining(row -> rows.add(cellsOf(row)));
      } catch (Exception | AssertionError error) {
        var message = new StringBuilder(sql.asText());
        for (Throwable cause = error; cause != null; cause = cause.getCause())
          message.append("\n").append(String.valueOf(cause.getMessage()).lines().limit(2).toList());
        return Map.of("error", message.toString());
      }
    }
    return Map.of("result", rows);
  }

  public static void main(String[] args) throws Exception {
    var json = new ObjectMapper();
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = input.readLine()) != null; ) {
      System.out.write(json.writeValueAsBytes(answer(json.readTree(line))));
      System.out.println();
    }
    System.exit(0);
  }
}
