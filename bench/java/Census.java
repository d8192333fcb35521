import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.*;
import java.nio.file.Path;
import java.util.*;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.apache.avro.io.DecoderFactory;
import org.apache.iceberg.*;

/** Answers each table folder on standard input with its census or, as the floor, only inflates. */
class Census {
  private static final List<String> NEEDED = List.of("record_count", "column_sizes", "null_value_counts");
  private static final int MAGIC_BYTES = 4;
  private static final int SYNC_BYTES = 16;

  static class Column {
    public long files, bytes, nulls;
  }

  public long dataFiles, records;
  public final Map<Integer, Column> columns = new HashMap<>();

  public static void main(String[] args) throws IOException {
    var json = new ObjectMapper();
    var folders = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    System.out.println("ready");
    for (String folder; (folder = folders.readLine()) != null; ) {
      var io = new LocalTable(folder, folder);
      var metadata = io.readLatest();
      var manifests = metadata.currentSnapshot().dataManifests(io).parallelStream();
      Object answer =
          args[0].equals("inflate")
              ? Map.of("dataFiles", manifests.mapToLong(Census::inflate).sum())
              : manifests.map(each -> of(each, io, metadata)).reduce(Census::add).orElseThrow();
      System.out.println(json.writeValueAsString(answer));
    }
  }

  private Column column(int id) {
    return columns.computeIfAbsent(id, absent -> new Column());
  }

  private static Census of(ManifestFile manifest, LocalTable io, TableMetadata metadata) {
    var census = new Census();
    try (var files = ManifestFiles.read(manifest, io, metadata.specsById()).select(NEEDED)) {
      for (DataFile file : files) {
        census.dataFiles++;
        census.records += file.recordCount();
        file.columnSizes().forEach((id, bytes) -> {
          Column column = census.column(id);
          column.files++;
          column.bytes += bytes;
        });
        file.nullValueCounts().forEach((id, nulls) -> census.column(id).nulls += nulls);
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return census;
  }

  private Census add(Census other) {
    dataFiles += other.dataFiles;
    records += other.records;
    other.columns.forEach((id, more) -> {
      Column column = column(id);
      column.files += more.files;
      column.bytes += more.bytes;
      column.nulls += more.nulls;
    });
    return this;
  }

  /** Inflates every block into one scratch buffer, and returns the entries that they declare. */
  private static long inflate(ManifestFile manifest) {
    var inflater = new Inflater(true);
    try {
      var avro = DecoderFactory.get().binaryDecoder(java.nio.file.Files.readAllBytes(Path.of(manifest.path())), null);
      avro.skipFixed(MAGIC_BYTES);
      for (long pairs = avro.readMapStart(); pairs > 0; pairs = avro.mapNext()) {
        for (long at = 0; at < pairs * 2; at++) avro.skipBytes();
      }
      avro.skipFixed(SYNC_BYTES);
      var scratch = new byte[1 << 17];
      java.nio.ByteBuffer block = null;
      long entries = 0;
      for (; !avro.isEnd(); avro.skipFixed(SYNC_BYTES)) {
        entries += avro.readLong();
        block = avro.readBytes(block);
        inflater.reset();
        inflater.setInput(block);
        while (!inflater.finished()) {
          if (inflater.inflate(scratch) == 0 && inflater.needsInput() && !inflater.finished()) throw new EOFException();
        }
      }
      return entries;
    } catch (IOException | DataFormatException error) {
      throw new IllegalStateException(manifest.path(), error);
    } finally {
      inflater.end();
    }
  }
}
