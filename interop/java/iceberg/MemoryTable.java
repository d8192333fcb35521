import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.iceberg.*;
import org.apache.iceberg.io.FileIO;
import org.apache.iceberg.io.LocationProvider;
import org.apache.iceberg.mapping.NameMappingParser;

/** A table without data files. Each commit is printed and parsed, as the next reader would load it. */
class MemoryTable implements TableOperations {
  /** Every version of the sequences under way, so that a step may start from any. */
  private static final List<TableMetadata> VERSIONS = new ArrayList<>();

  private static final MemoryFiles FILES = new MemoryFiles();

  private TableMetadata metadata;
  private long newSnapshotId;

  private MemoryTable(TableMetadata metadata) {
    this.metadata = metadata;
  }

  static Object forget() {
    VERSIONS.clear();
    FILES.clear();
    return null;
  }

  /** A new table with those of the setup changes that Java accepts. */
  static Object start(JsonNode request) {
    var table =
        new MemoryTable(
            TableMetadata.newTableMetadata(
                Definitions.schema(request),
                PartitionSpec.unpartitioned(),
                request.path("folder").asText("/table"),
                Definitions.properties(request)));
    for (JsonNode change : request.get("setup")) {
      try {
        Changes.commit(new BaseTable(table, "table"), change);
      } catch (RuntimeException refused) {
        continue;
      }
    }
    VERSIONS.add(table.metadata);
    return Map.of("version", VERSIONS.size() - 1, "json", TableMetadataParser.toJson(table.metadata));
  }

  static Object load(JsonNode request) {
    FILES.add(request.path("files"));
    TableMetadata metadata = TableMetadataParser.fromJson(request.get("metadata").asText());
    // Every read of data parses the mapping.
    NameMappingParser.fromJson(metadata.property(TableProperties.DEFAULT_NAME_MAPPING, "[]"));
    return describe(metadata);
  }

  /** A snapshot that the change makes gets the id that Bergscope drew for its own. */
  static Object step(JsonNode request) {
    var table = new MemoryTable(VERSIONS.get(request.get("version").asInt()));
    table.newSnapshotId = request.path("newSnapshotId").asLong(1);
    Changes.commit(new BaseTable(table, "table"), request.get("change"));
    return describe(table.metadata);
  }

  private static Object describe(TableMetadata metadata) {
    VERSIONS.add(metadata);
    return Map.of(
        "version", VERSIONS.size() - 1,
        "schema", SchemaParser.toJson(metadata.schema()),
        "json", TableMetadataParser.toJson(metadata),
        "lastColumnId", metadata.lastColumnId(),
        "properties", metadata.properties());
  }

  @Override
  public TableMetadata current() {
    return metadata;
  }

  @Override
  public TableMetadata refresh() {
    return metadata;
  }

  @Override
  public void commit(TableMetadata base, TableMetadata next) {
    metadata = TableMetadataParser.fromJson(TableMetadataParser.toJson(next));
  }

  @Override
  public long newSnapshotId() {
    return newSnapshotId;
  }

  @Override
  public FileIO io() {
    return FILES;
  }

  @Override
  public String metadataFileLocation(String name) {
    return name;
  }

  @Override
  public LocationProvider locationProvider() {
    return null;
  }
}
