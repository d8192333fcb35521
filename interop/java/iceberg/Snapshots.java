import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import org.apache.iceberg.*;
import org.apache.iceberg.relocated.com.google.common.util.concurrent.MoreExecutors;

/** Changes of branches and tags. IF EXISTS and OR REPLACE pick the call, as in Iceberg's Spark extension. */
class Snapshots {
  /** Java looks only every 10 ms whether a pool's work is done. */
  private static final ExecutorService SAME_THREAD = MoreExecutors.newDirectExecutorService();

  static void commit(Table table, JsonNode change) {
    ManageSnapshots manage = table.manageSnapshots();
    String name = change.path("name").asText();
    boolean exists = table.refs().containsKey(name);
    switch (change.get("op").asText()) {
      case "create-ref" -> {
        if (!exists || !change.path("ifAbsent").asBoolean()) set(table, manage, change, true);
      }
      case "replace-ref" -> set(table, manage, change, !exists && change.path("orCreate").asBoolean());
      case "drop-ref" -> {
        if (!exists && change.path("ifPresent").asBoolean()) return;
        if (isTag(change)) manage.removeTag(name);
        else manage.removeBranch(name);
      }
      case "fast-forward" ->
          manage.fastForwardBranch(change.get("branch").asText(), change.get("to").asText());
      case "set-current-snapshot" -> manage.setCurrentSnapshot(change.get("snapshotId").asLong());
      case "rollback" -> manage.rollbackTo(change.get("snapshotId").asLong());
      default -> throw new AssertionError("No such change: " + change);
    }
    manage.commit();
  }

  private static boolean isTag(JsonNode change) {
    return change.get("type").asText().equals("tag");
  }

  private static void set(Table table, ManageSnapshots manage, JsonNode change, boolean isNew) {
    String name = change.get("name").asText();
    if (isNew && !isTag(change) && !change.has("snapshotId")) {
      manage.createBranch(name);
    } else {
      JsonNode given = change.get("snapshotId");
      long id = given == null ? table.currentSnapshot().snapshotId() : given.asLong();
      if (isNew && isTag(change)) manage.createTag(name, id);
      else if (isNew) manage.createBranch(name, id);
      else if (isTag(change)) manage.replaceTag(name, id);
      else manage.replaceBranch(name, id);
    }
    if (change.has("maxRefAgeMs")) manage.setMaxRefAgeMs(name, change.get("maxRefAgeMs").asLong());
    if (change.has("maxSnapshotAgeMs")) {
      manage.setMaxSnapshotAgeMs(name, change.get("maxSnapshotAgeMs").asLong());
    }
    if (change.has("minSnapshotsToKeep")) {
      manage.setMinSnapshotsToKeep(name, change.get("minSnapshotsToKeep").asInt());
    }
  }

  /** Lists a data file for each partition that the rows fall into, without writing it. */
  static void insert(Table table, JsonNode change) {
    var counts = new LinkedHashMap<PartitionKey, Long>();
    for (JsonNode row : change.get("rows")) counts.merge(Writes.partitionOf(table, row), 1L, Long::sum);
    AppendFiles append = table.newFastAppend().scanManifestsWith(SAME_THREAD).writeManifestsWith(SAME_THREAD, 1);
    counts.forEach(
        (key, count) -> {
          var file = DataFiles.builder(table.spec()).withPath(UUID.randomUUID() + ".parquet");
          if (table.spec().isPartitioned()) file.withPartition(key);
          append.appendFile(file.withRecordCount(count).withFileSizeInBytes(1).build());
        });
    append.toBranch(change.path("branch").asText(SnapshotRef.MAIN_BRANCH)).commit();
  }
}
