import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.Timestamp;
import java.util.TimeZone;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.*;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.orc.GenericOrcWriter;
import org.apache.iceberg.mapping.MappingUtil;
import org.apache.iceberg.mapping.NameMappingParser;
import org.apache.iceberg.orc.ORC;
import org.apache.iceberg.orc.OrcMetrics;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.storage.common.type.HiveDecimal;
import org.apache.orc.storage.ql.exec.vector.*;

/** ORC files that are not written through a table. */
class OrcFiles {
  /** A file of Iceberg's, with the ids that its schema states. */
  static Object write(JsonNode request) throws IOException {
    Schema schema = SchemaParser.fromJson(request.get("schema"));
    var builder = ORC.write(Files.localOutput(request.get("path").asText())).schema(schema).overwrite();
    builder.setAll(Definitions.properties(request)).createWriterFunc(GenericOrcWriter::buildWriter);
    try (var appender = builder.<Record>build()) {
      for (JsonNode row : request.get("rows")) appender.add((Record) Cells.value(schema.asStruct(), row));
    }
    return null;
  }

  private static void set(ColumnVector column, int row, JsonNode cell) {
    String text = cell.asText();
    if (cell.isNull()) {
      column.noNulls = false;
      column.isNull[row] = true;
    } else if (column instanceof DateColumnVector dates) {
      dates.vector[row] = Math.floorDiv(Timestamp.valueOf(text + " 12:00:00").getTime(), 86_400_000L);
    } else if (column instanceof LongColumnVector longs) longs.vector[row] = cell.asLong();
    else if (column instanceof TimestampColumnVector times) times.set(row, Timestamp.valueOf(text));
    else if (column instanceof DecimalColumnVector decimals) decimals.set(row, HiveDecimal.create(text));
    else ((BytesColumnVector) column).setVal(row, text.getBytes(StandardCharsets.UTF_8));
  }

  private static void writeAsHive(JsonNode request, String path) throws IOException {
    var settings = new Configuration();
    Definitions.properties(request).forEach(settings::set);
    var type = TypeDescription.fromString(request.get("type").asText());
    try (var writer = OrcFile.createWriter(new Path(path), OrcFile.writerOptions(settings).setSchema(type))) {
      var batch = type.createRowBatch(request.get("rows").size());
      for (JsonNode row : request.get("rows")) {
        for (int at = 0; at < row.size(); at++) set(batch.cols[at], batch.size, row.get(at));
        batch.size++;
      }
      writer.addRowBatch(batch);
    }
  }

  /** Writes a file as Hive would on a machine in `zone`, without ids, and adds it by a name mapping. */
  static Object migrate(JsonNode request) throws IOException {
    Table table = FolderTable.open(request);
    String path = table.location() + "/data/" + java.util.UUID.randomUUID() + ".orc";
    TimeZone own = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone(request.get("zone").asText()));
    try {
      writeAsHive(request, path);
    } finally {
      TimeZone.setDefault(own);
    }
    var mapping = MappingUtil.create(table.schema());
    table.updateProperties().set(TableProperties.DEFAULT_NAME_MAPPING, NameMappingParser.toJson(mapping)).commit();
    var file = table.io().newInputFile(path);
    var metrics = OrcMetrics.fromInputFile(file, MetricsConfig.forTable(table), mapping);
    table.newAppend().appendFile(DataFiles.builder(table.spec()).withInputFile(file).withMetrics(metrics).build()).commit();
    return null;
  }
}
