import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;

/** Iceberg Java behind lines of JSON: one request in, one result or error out. */
public class Judge {
  static final ObjectMapper JSON = new ObjectMapper();

  private static Object answer(JsonNode request) throws Exception {
    return switch (request.get("command").asText()) {
      case "start" -> MemoryTable.start(request);
      case "forget" -> MemoryTable.forget();
      case "load" -> MemoryTable.load(request);
      case "step" -> MemoryTable.step(request);
      case "create" -> FolderTable.create(request);
      case "change" -> FolderTable.change(request);
      case "read" -> FolderTable.read(request);
      case "plan" -> FolderTable.plan(request);
      case "append" -> Writes.append(request);
      case "delete-equal" -> Writes.deleteEqual(request);
      case "delete-first" -> Writes.deleteFirst(request);
      case "write-orc" -> OrcFiles.write(request);
      case "migrate-orc" -> OrcFiles.migrate(request);
      default -> throw new AssertionError("No such command: " + request);
    };
  }

  public static void main(String[] args) throws Exception {
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = input.readLine()) != null; ) {
      Object reply;
      try {
        reply = Collections.singletonMap("result", answer(JSON.readTree(line)));
      } catch (Exception error) {
        var trace = Arrays.stream(error.getStackTrace()).limit(8).map(String::valueOf).toList();
        reply = Map.of("error", error.toString(), "trace", String.join("\n", trace));
      }
      System.out.write(JSON.writeValueAsBytes(reply));
      System.out.println();
    }
  }
}
