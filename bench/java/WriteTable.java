import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Random;
import org.apache.iceberg.*;
import org.apache.iceberg.data.GenericFileWriterFactory;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.encryption.EncryptedFiles;
import org.apache.iceberg.types.Types;

/** Writes one table with Iceberg Java. Arguments: its location, a staging folder, a shape, a size. */
class WriteTable {
  private static final int ENTRIES_PER_MANIFEST = 10_000;
  private static final int REAL_FILES_PER_MANIFEST = 100;
  private static final int SCHEMA_CHANGES = 3;

  private final LocalTable staged;
  private Table table;
  private Events events;

  private WriteTable(LocalTable staged) {
    this.staged = staged;
  }

  public static void main(String[] args) throws IOException {
    var writer = new WriteTable(new LocalTable(args[0], args[1]));
    int size = Integer.parseInt(args[3]);
    switch (args[2]) {
      case "files" -> writer.files(size);
      case "manifests" -> writer.manifests(size);
      case "snapshots" -> writer.snapshots(size);
      case "schemas" -> writer.schemas(size);
      case "cells" -> writer.cells(size);
      case "row-group" -> writer.rowGroup(size);
      case "sorted" -> writer.sorted(size);
      case "warehouse" -> warehouse(args[0], args[1], size);
      default -> throw new IllegalArgumentException("No such shape: " + args[2]);
    }
  }

  /** A folder of ordinary tables, `shop.t0` and so on, each with 20 daily appends. */
  private static void warehouse(String location, String staging, int tables) throws IOException {
    int days = 20;
    for (int at = 0; at < tables; at++) {
      var writer = new WriteTable(new LocalTable(location + "/shop/t" + at, staging + "/shop/t" + at));
      writer.create(20, true, Map.of());
      for (int day = 0; day < days; day++) {
        writer.evolve(day, days);
        writer.table.newFastAppend().appendFile(writer.events.writeSmall(day)).commit();
      }
    }
  }

  private void create(int width, boolean byDay, Map<String, String> properties) {
    Schema schema = Events.schema(width);
    var spec = byDay ? PartitionSpec.builderFor(schema).day("event_time").build() : PartitionSpec.unpartitioned();
    table = staged.create(schema, spec, properties);
    events = new Events(staged, table);
  }

  /** The same three changes, at the same points of any history. */
  private void evolve(int step, int steps) {
    var update = table.updateSchema();
    if (step == steps * 3 / 10) update.deleteColumn("legacy_tag").addColumn("experiment", Types.StringType.get());
    else if (step == steps * 5 / 10) update.renameColumn("referrer", "referrer_url");
    else if (step == steps * 7 / 10) update.updateColumn("quantity", Types.LongType.get());
    else return;
    update.commit();
  }

  private void files(int count) throws IOException {
    create(20, true, Map.of());
    int days = count / ENTRIES_PER_MANIFEST;
    for (int day = 0; day < days; day++) {
      evolve(day, days);
      DataFile real = events.writeSmall(day);
      table.newFastAppend().appendManifest(manifest(day + "-m0", real, day, ENTRIES_PER_MANIFEST)).commit();
    }
  }

  private ManifestFile manifest(String name, DataFile real, int day, int entries) throws IOException {
    var output = staged.newOutputFile(staged.metadataFileLocation(table.uuid() + "-" + name + ".avro"));
    var writer = ManifestFiles.write(2, table.spec(), output, null);
    try (writer) {
      for (int at = 0; at < entries; at++) writer.add(at < REAL_FILES_PER_MANIFEST ? events.link(real) : events.invent(day));
    }
    return writer.toManifestFile();
  }

  private void manifests(int count) throws IOException {
    create(20, true, Map.of());
    int days = 20;
    for (int day = 0; day < days; day++) {
      evolve(day, days);
      DataFile real = events.writeSmall(day);
      var append = table.newFastAppend();
      for (int at = 0; at < count / days; at++) append.appendManifest(manifest(day + "-m" + at, real, day, 3));
      append.commit();
    }
  }

  /** A stream that commits one file at a time. Iceberg merges its manifests now and then. */
  private void snapshots(int count) throws IOException {
    create(20, true, Map.of());
    staged.expect(count + SCHEMA_CHANGES);
    int perDay = 100;
    // Iceberg waits for its thread pool in sleeps of 10 ms, several in each commit.
    var inline = com.google.common.util.concurrent.MoreExecutors.newDirectExecutorService();
    for (int day = 0; day < count / perDay; day++) {
      evolve(day, count / perDay);
      DataFile real = events.writeSmall(day);
      for (int at = 0; at < perDay; at++) {
        table.newAppend().scanManifestsWith(inline).writeManifestsWith(inline, 1).appendFile(events.link(real)).commit();
      }
    }
  }

  /** Every ten changes add five columns, drop one and append a file; the last schema has 1,000. */
  private void schemas(int count) throws IOException {
    create(1000 - count * 4 / 10, false, Map.of(TableProperties.METADATA_PREVIOUS_VERSIONS_MAX, "20"));
    staged.expect(count - 1 + count / 10);
    for (int version = 1; version < count; version++) {
      var columns = table.schema().columns();
      String some = columns.get(20 + version * 37 % (columns.size() - 20)).name();
      var update = table.updateSchema();
      switch (version % 10) {
        case 0 -> update.moveAfter(some, "legacy_tag");
        case 2, 6 -> update.renameColumn(some, "renamed_" + version);
        case 4 -> update.deleteColumn(some);
        case 8 -> update.updateColumn(firstNarrow(), Types.LongType.get());
        default -> update.addColumn("added_" + version, Events.typeAt(version / 2));
      }
      update.commit();
      if (version % 10 == 9) table.newAppend().appendFile(events.writeSmall(version / 10)).commit();
    }
  }

  private String firstNarrow() {
    return table.schema().columns().stream().filter(field -> field.type() instanceof Types.IntegerType).findFirst().orElseThrow().name();
  }

  /** Ten rows with a binary value of this size, which does not compress. */
  private void cells(int size) throws IOException {
    var schema = new Schema(Types.NestedField.required(1, "id", Types.IntegerType.get()), Types.NestedField.optional(2, "payload", Types.BinaryType.get()));
    table = staged.create(schema, PartitionSpec.unpartitioned(), Map.of());
    var output = EncryptedFiles.plainAsEncryptedOutput(staged.newOutputFile(table.locationProvider().newDataLocation("cells.parquet")));
    var writer = new GenericFileWriterFactory.Builder(table).build().newDataWriter(output, table.spec(), null);
    var random = new Random(1);
    try (writer) {
      for (int id = 0; id < 10; id++) {
        var payload = new byte[size];
        random.nextBytes(payload);
        writer.write(GenericRecord.create(schema).copy("id", id, "payload", ByteBuffer.wrap(payload)));
      }
    }
    table.newAppend().appendFile(writer.toDataFile()).commit();
  }

  private void rowGroup(int size) throws IOException {
    create(10, false, Map.of(TableProperties.PARQUET_ROW_GROUP_SIZE_BYTES, "" + Integer.MAX_VALUE));
    // The writer's estimate counts its open pages before they are compressed.
    table.newAppend().appendFile(events.write(0, (rows, bytes) -> bytes > size * 1.01)).commit();
  }

  /** One file in Iceberg's default row groups. */
  private void sorted(int size) throws IOException {
    create(10, false, Map.of());
    events.isSorted = true;
    table.newAppend().appendFile(events.write(0, (rows, bytes) -> bytes > size * 1.01)).commit();
  }
}
