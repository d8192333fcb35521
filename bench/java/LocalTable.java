import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.iceberg.*;
import org.apache.iceberg.io.*;

/** A table on disk. Its files name their final place, and may lie in a folder that is moved there. */
class LocalTable implements TableOperations, FileIO {
  private final String location;
  private final String staging;
  private TableMetadata current;
  private int version;
  private int firstWritten = 1;

  LocalTable(String location, String staging) {
    this.location = location;
    this.staging = staging;
  }

  Table create(Schema schema, PartitionSpec spec, Map<String, String> properties) {
    commit(null, TableMetadata.newTableMetadata(schema, spec, location, properties));
    return new BaseTable(this, location);
  }

  Table open() throws IOException {
    current = readLatest();
    return new BaseTable(this, location);
  }

  TableMetadata readLatest() throws IOException {
    String latest = java.nio.file.Files.readString(pathOf(metadataFileLocation("version-hint.text")));
    return TableMetadataParser.read(this, metadataFileLocation("v" + latest + ".metadata.json"));
  }

  /** Skips the metadata files that will have left the log after this many commits. */
  void expect(int commits) {
    firstWritten = version + commits - current.propertyAsInt(TableProperties.METADATA_PREVIOUS_VERSIONS_MAX, 100);
    deleteFile(current.metadataFileLocation());
  }

  Path pathOf(String file) {
    return Path.of(staging + file.substring(location.length()));
  }

  @Override
  public void commit(TableMetadata base, TableMetadata next) {
    String file = metadataFileLocation("v" + ++version + ".metadata.json");
    if (version >= firstWritten) {
      TableMetadataParser.write(next, newOutputFile(file));
      try {
        java.nio.file.Files.writeString(pathOf(metadataFileLocation("version-hint.text")), "" + version);
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }
    current = TableMetadata.buildFrom(next).withMetadataLocation(file).discardChanges().build();
  }

  @Override
  public TableMetadata current() {
    return current;
  }

  @Override
  public TableMetadata refresh() {
    return current;
  }

  @Override
  public FileIO io() {
    return this;
  }

  @Override
  public String metadataFileLocation(String name) {
    return location + "/metadata/" + name;
  }

  @Override
  public LocationProvider locationProvider() {
    return LocationProviders.locationsFor(location, Map.of());
  }

  @Override
  public Map<String, String> properties() {
    return Map.of();
  }

  @Override
  public void deleteFile(String file) {
    pathOf(file).toFile().delete();
  }

  @Override
  public InputFile newInputFile(String file) {
    return new Staged(file, pathOf(file).toFile());
  }

  @Override
  public OutputFile newOutputFile(String file) {
    return new Staged(file, pathOf(file).toFile());
  }

  private record Staged(String location, File file) implements InputFile, OutputFile {
    public long getLength() {
      return file.length();
    }

    public boolean exists() {
      return file.exists();
    }

    public SeekableInputStream newStream() {
      return Files.localInput(file).newStream();
    }

    public PositionOutputStream create() {
      return Files.localOutput(file).create();
    }

    public PositionOutputStream createOrOverwrite() {
      return Files.localOutput(file).createOrOverwrite();
    }

    public InputFile toInputFile() {
      return this;
    }
  }
}
