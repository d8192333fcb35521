import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.iceberg.inmemory.InMemoryInputFile;
import org.apache.iceberg.inmemory.InMemoryOutputFile;
import org.apache.iceberg.io.FileIO;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.io.OutputFile;

/** The manifests and manifest lists of tables in memory: Java's own, and those that Bergscope sends. */
class MemoryFiles implements FileIO {
  private final Map<String, Supplier<InputFile>> files = new ConcurrentHashMap<>();

  void add(JsonNode base64ByPath) {
    for (var entry : base64ByPath.properties()) {
      byte[] bytes = Base64.getDecoder().decode(entry.getValue().asText());
      files.put(entry.getKey(), () -> new InMemoryInputFile(entry.getKey(), bytes));
    }
  }

  void clear() {
    files.clear();
  }

  @Override
  public InputFile newInputFile(String path) {
    return files.get(path).get();
  }

  @Override
  public OutputFile newOutputFile(String path) {
    var file = new InMemoryOutputFile(path);
    files.put(path, file::toInputFile);
    return file;
  }

  @Override
  public void deleteFile(String path) {
    files.remove(path);
  }

  @Override
  public Map<String, String> properties() {
    return Map.of();
  }
}
