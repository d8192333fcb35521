import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.UUID;
import org.apache.iceberg.*;
import org.apache.iceberg.data.GenericFileWriterFactory;
import org.apache.iceberg.data.InternalRecordWrapper;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.parquet.GenericParquetWriter;
import org.apache.iceberg.deletes.BaseDVFileWriter;
import org.apache.iceberg.deletes.PositionDelete;
import org.apache.iceberg.encryption.EncryptedOutputFile;
import org.apache.iceberg.io.DataWriter;
import org.apache.iceberg.io.OutputFileFactory;
import org.apache.iceberg.parquet.Parquet;
import org.apache.parquet.schema.MessageTypeParser;

/** Commits of data files and delete files, written by Java's generic writers. */
class Writes {
  private final Table table;
  private final JsonNode request;
  private final FileFormat format;

  private Writes(JsonNode request) {
    this.table = FolderTable.open(request);
    this.request = request;
    this.format = FileFormat.fromString(request.path("format").asText("parquet"));
  }

  private OutputFileFactory files(FileFormat of) {
    String id = UUID.randomUUID().toString();
    return OutputFileFactory.builderFor(table, 0, 0).operationId(id).format(of).build();
  }

  private EncryptedOutputFile newFile() {
    return files(format).newOutputFile();
  }

  private GenericFileWriterFactory.Builder writers() {
    return new GenericFileWriterFactory.Builder(table).dataFileFormat(format).deleteFileFormat(format);
  }

  private static Record record(Schema schema, JsonNode row) {
    return (Record) Cells.value(schema.asStruct(), row);
  }

  static PartitionKey partitionOf(Table table, JsonNode row) {
    var key = new PartitionKey(table.spec(), table.schema());
    key.partition(new InternalRecordWrapper(table.schema().asStruct()).wrap(record(table.schema(), row)));
    return key;
  }

  /** With `shredding`, a Parquet type, every variant is shredded to it. */
  private DataWriter<Record> dataWriter(PartitionKey key) throws IOException {
    if (!request.has("shredding")) return writers().build().newDataWriter(newFile(), table.spec(), key);
    var message = MessageTypeParser.parseMessageType("message m {" + request.get("shredding").asText() + "}");
    return Parquet.writeData(newFile())
        .forTable(table)
        .withPartition(key)
        .createWriterFunc(GenericParquetWriter::create)
        .variantShreddingFunc((id, name) -> message.getType(0))
        .build();
  }

  /** One file for each partition. */
  static Object append(JsonNode request) throws IOException {
    var writes = new Writes(request);
    var open = new java.util.LinkedHashMap<PartitionKey, DataWriter<Record>>();
    for (JsonNode row : request.get("rows")) {
      PartitionKey key = partitionOf(writes.table, row);
      if (!open.containsKey(key)) open.put(key, writes.dataWriter(key));
      open.get(key).write(record(writes.table.schema(), row));
    }
    AppendFiles append = writes.table.newAppend();
    for (var writer : open.values()) {
      writer.close();
      append.appendFile(writer.toDataFile());
    }
    append.commit();
    return null;
  }

  /** Deletes the rows of `row`'s partition that share its value in one field. */
  static Object deleteEqual(JsonNode request) throws IOException {
    var writes = new Writes(request);
    int id = request.get("fieldId").asInt();
    Schema key = new Schema(writes.table.schema().findField(id));
    var factory = writes.writers().equalityFieldIds(new int[] {id}).equalityDeleteRowSchema(key).build();
    JsonNode row = request.get("row");
    var writer = factory.newEqualityDeleteWriter(writes.newFile(), writes.table.spec(), partitionOf(writes.table, row));
    try (writer) {
      writer.write(record(key, row));
    }
    writes.table.newRowDelta().addDeletes(writer.toDeleteFile()).commit();
    return null;
  }

  /** Deletes the first row of every data file that has several and no deletes by position yet. */
  static Object deleteFirst(JsonNode request) throws IOException {
    var writes = new Writes(request);
    RowDelta delta = writes.table.newRowDelta().validateFromSnapshot(writes.table.currentSnapshot().snapshotId());
    try (var tasks = writes.table.newScan().planFiles()) {
      for (FileScanTask task : tasks) {
        boolean isWhole = task.deletes().stream().allMatch(file -> file.content() == FileContent.EQUALITY_DELETES);
        if (isWhole && task.file().recordCount() > 1) delta.addDeletes(writes.firstRowOf(task));
      }
    }
    delta.commit();
    return null;
  }

  private DeleteFile firstRowOf(FileScanTask task) throws IOException {
    String path = task.file().location();
    if (TableUtil.formatVersion(table) > 2) {
      var vectors = new BaseDVFileWriter(files(FileFormat.PUFFIN), previous -> null);
      try (vectors) {
        vectors.delete(path, 0, task.spec(), task.partition());
      }
      return vectors.result().deleteFiles().get(0);
    }
    var writer = writers().build().newPositionDeleteWriter(newFile(), task.spec(), task.partition());
    try (writer) {
      writer.write(PositionDelete.<Record>create().set(path, 0));
    }
    return writer.toDeleteFile();
  }
}
