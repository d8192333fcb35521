import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.trino.server.TrinoServer;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

final ObjectMapper json = new ObjectMapper();
final HttpClient http = HttpClient.newHttpClient();

/** The rows of one statement, by Trino's client protocol. */
List<JsonNode> query(URI server, String schema, String sql) throws Exception {
  var rows = new ArrayList<JsonNode>();
  var request =
      HttpRequest.newBuilder(server.resolve("/v1/statement"))
          .headers("X-Trino-Catalog", "iceberg", "X-Trino-Schema", schema, "X-Trino-Time-Zone", "UTC")
          .header("X-Trino-Client-Capabilities", "PARAMETRIC_DATETIME")
          .POST(HttpRequest.BodyPublishers.ofString(sql));
  while (true) {
    var sent = request.header("X-Trino-User", "judge").build();
    var page = json.readTree(http.send(sent, HttpResponse.BodyHandlers.ofString()).body());
    if (page.has("error")) throw new Exception(sql + "\n" + page.at("/error/message").asText());
    page.path("data").forEach(rows::add);
    if (!page.has("nextUri")) return rows;
    request = HttpRequest.newBuilder(URI.create(page.get("nextUri").asText()));
  }
}

/** Starts a server on loopback that keeps its state in this folder. */
URI start(Path home) throws Exception {
  int port;
  try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
    port = socket.getLocalPort();
  }
  var server = URI.create("http://127.0.0.1:" + port);
  Files.writeString(
      Files.createDirectories(home.resolve("catalog")).resolve("iceberg.properties"),
      """
      connector.name=iceberg
      iceberg.catalog.type=TESTING_FILE_METASTORE
      hive.metastore.catalog.dir=local://%s/metastore
      fs.native-local.enabled=true
      local.location=/
      iceberg.register-table-procedure.enabled=true
      iceberg.unique-table-location=false
      iceberg.allowed-extra-properties=*
      """
          .formatted(home));
  var config =
      Files.writeString(
          home.resolve("config.properties"),
          """
          node.environment=test
          node.bind-ip=127.0.0.1
          node.internal-address=127.0.0.1
          http-server.http.port=%d
          http-server.log.enabled=false
          discovery.uri=%s
          catalog.config-dir=%s/catalog
          plugin.dir=%s/plugin
          tracing.enabled=false
          web-ui.enabled=false
          """
              .formatted(port, server, home, System.getenv("TRINO_HOME")));
  System.setProperty("config", config.toString());
  TrinoServer.main(new String[0]);
  return server;
}

/** A real Trino server behind lines of JSON. */
void main() throws Exception {
  // Trino takes standard output for its log.
  var out = new PrintStream(new FileOutputStream(FileDescriptor.out));
  var server = start(Path.of(System.getenv("TRINO_STATE")));
  for (String line; (line = IO.readln()) != null; ) {
    var request = json.readTree(line);
    Map<String, Object> reply = Map.of("result", List.of());
    try {
      for (var sql : request.get("statements"))
        reply = Map.of("result", query(server, request.get("schema").asText(), sql.asText()));
    } catch (Exception error) {
      reply = Map.of("error", String.valueOf(error.getMessage()));
    }
    out.write(json.writeValueAsBytes(reply));
    out.println();
  }
  Runtime.getRuntime().halt(0);
}
