import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.*;
import java.util.function.BiPredicate;
import org.apache.iceberg.*;
import org.apache.iceberg.data.GenericFileWriterFactory;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.encryption.EncryptedFiles;
import org.apache.iceberg.types.*;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.util.DateTimeUtil;

/** Seeded data files of a table of web events: real ones, links to them, and invented entries. */
class Events {
  private static final String[] COLUMNS = {
    "event_id long", "event_time timestamptz", "user_id long", "session_id string", "event string",
    "url string", "amount decimal(12,2)", "latency_ms double", "country string", "payload string",
    "quantity int", "is_bot boolean", "signup_date date", "score float", "device string",
    "referrer string", "status int", "bytes_sent long", "ingested_at timestamptz", "legacy_tag string",
  };
  private static final Map<String, List<String>> CHOICES =
      Map.of(
          "event", List.of("click", "login", "purchase", "scroll", "search", "view"),
          "country", List.of("BR", "CN", "DE", "FR", "GB", "IN", "JP", "NG", "US"),
          "device", List.of("android", "desktop", "ipad", "iphone", "tv"));
  private static final int FIRST_DAY = 20_000;
  private static final long DAY_MICROS = 86_400_000_000L;

  private final Random random = new Random(1);
  private final LocalTable staged;
  private final Table table;
  /** Whether `event_id` counts the rows of a file, and so sorts it. */
  boolean isSorted;

  Events(LocalTable staged, Table table) {
    this.staged = staged;
    this.table = table;
  }

  /** The first columns of the twenty, and numbered ones of the same types past those. */
  static Schema schema(int width) {
    var fields = new ArrayList<NestedField>();
    for (int at = 0; at < width; at++) {
      String name = at < COLUMNS.length ? COLUMNS[at].split(" ")[0] : "feature_" + at;
      fields.add(at < 2 ? NestedField.required(at + 1, name, typeAt(at)) : NestedField.optional(at + 1, name, typeAt(at)));
    }
    return new Schema(fields);
  }

  static Type typeAt(int position) {
    return Types.fromPrimitiveString(COLUMNS[position % COLUMNS.length].split(" ")[1]);
  }

  private String hex(int bytes) {
    var drawn = new byte[bytes];
    random.nextBytes(drawn);
    return HexFormat.of().formatHex(drawn);
  }

  private String text(String column) {
    var choices = CHOICES.get(column);
    if (choices != null) return choices.get(random.nextInt(choices.size()));
    return switch (column) {
      case "url", "referrer" -> "/products/" + random.nextInt(100_000) + "?ref=" + hex(3);
      case "session_id" -> hex(16);
      case "payload" -> hex(random.nextInt(20, 120));
      default -> hex(4);
    };
  }

  private Object value(NestedField field, int day) {
    return switch (field.type().typeId()) {
      case BOOLEAN -> random.nextBoolean();
      case INTEGER -> random.nextInt(600);
      case LONG -> random.nextLong(10_000_000_000L);
      case FLOAT -> random.nextFloat();
      case DOUBLE -> random.nextExponential() * 80;
      case DECIMAL -> BigDecimal.valueOf(random.nextInt(500_000), 2);
      case DATE -> FIRST_DAY - random.nextInt(3000);
      case TIMESTAMP -> (FIRST_DAY + day) * DAY_MICROS + random.nextLong(DAY_MICROS);
      default -> text(field.name());
    };
  }

  private Object cell(NestedField field, int day) {
    if (field.isOptional() && random.nextInt(20) == 0) return null;
    Object value = value(field, day);
    return switch (field.type().typeId()) {
      case DATE -> DateTimeUtil.dateFromDays((Integer) value);
      case TIMESTAMP -> DateTimeUtil.timestamptzFromMicros((Long) value);
      default -> value;
    };
  }

  private StructLike partition(int day) {
    if (table.spec().isUnpartitioned()) return null;
    var partition = new PartitionData(table.spec().partitionType());
    partition.set(0, FIRST_DAY + day);
    return partition;
  }

  private String newPath(StructLike partition) {
    String name = "00000-0-" + new UUID(random.nextLong(), random.nextLong()) + "-00001.parquet";
    var places = table.locationProvider();
    return partition == null ? places.newDataLocation(name) : places.newDataLocation(table.spec(), partition, name);
  }

  /** A Parquet file that grows until its rows and bytes are enough. */
  DataFile write(int day, BiPredicate<Integer, Long> isEnough) throws IOException {
    var partition = partition(day);
    var output = EncryptedFiles.plainAsEncryptedOutput(table.io().newOutputFile(newPath(partition)));
    var writer = new GenericFileWriterFactory.Builder(table).build().newDataWriter(output, table.spec(), partition);
    var columns = table.schema().columns();
    var row = GenericRecord.create(table.schema());
    try (writer) {
      for (int rows = 0; !isEnough.test(rows, writer.length()); rows++) {
        for (int at = 0; at < columns.size(); at++) row.set(at, cell(columns.get(at), day));
        if (isSorted) row.set(0, (long) rows);
        writer.write(row);
      }
    }
    return writer.toDataFile();
  }

  DataFile writeSmall(int day) throws IOException {
    int count = random.nextInt(40, 80);
    return write(day, (rows, bytes) -> rows == count);
  }

  DataFile link(DataFile real) throws IOException {
    String path = newPath(real.partition());
    Files.createLink(staged.pathOf(path), staged.pathOf(real.location()));
    return DataFiles.builder(table.spec()).copy(real).withPath(path).build();
  }

  /** The entry of a large file that is not on disk. */
  DataFile invent(int day) {
    long rows = random.nextLong(50_000, 2_000_000);
    Map<Integer, Long> sizes = new HashMap<>(), values = new HashMap<>(), nulls = new HashMap<>(), nans = new HashMap<>();
    Map<Integer, ByteBuffer> lower = new HashMap<>(), upper = new HashMap<>();
    for (NestedField field : table.schema().columns()) {
      int id = field.fieldId();
      var type = field.type().asPrimitiveType();
      sizes.put(id, (long) (rows * random.nextDouble(0.5, 1.5) * (1 + id % 7)));
      values.put(id, rows);
      nulls.put(id, field.isRequired() || id % 3 == 0 ? 0 : random.nextLong(rows / 10));
      if (type instanceof Types.FloatType || type instanceof Types.DoubleType) nans.put(id, 0L);
      var ends = Arrays.asList(truncated(value(field, day)), truncated(value(field, day)));
      ends.sort(Comparators.forType(type));
      lower.put(id, Conversions.toByteBuffer(type, ends.get(0)));
      upper.put(id, Conversions.toByteBuffer(type, ends.get(1)));
    }
    var partition = partition(day);
    return DataFiles.builder(table.spec())
        .withPath(newPath(partition))
        .withPartition(partition)
        .withFileSizeInBytes(sizes.values().stream().mapToLong(size -> size).sum() + 9000)
        .withMetrics(new Metrics(rows, sizes, values, nulls, nans, lower, upper))
        .withSplitOffsets(List.of(4L))
        .build();
  }

  /** Writers keep 16 characters of a bound. */
  private static Object truncated(Object value) {
    return value instanceof String text && text.length() > 16 ? text.substring(0, 16) : value;
  }
}
