import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.hdfs.MiniDFSNNTopology;
import org.apache.hadoop.hdfs.MiniDFSNNTopology.NNConf;
import org.apache.hadoop.hdfs.MiniDFSNNTopology.NSConf;
import org.apache.hadoop.hdfs.server.namenode.ha.HATestUtil;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.parquet.GenericParquetWriter;
import org.apache.iceberg.hadoop.HadoopTables;
import org.apache.iceberg.io.DataWriter;
import org.apache.iceberg.io.OutputFileFactory;
import org.apache.iceberg.parquet.Parquet;
import org.apache.iceberg.types.Types;

/**
 * An HDFS on loopback whose first name node is on standby, with a table that Iceberg wrote through
 * RPC. Takes a folder, the name nodes' web ports and the table's cities, and leaves its settings in
 * the folder once it is ready.
 */
public class Cluster {
  public static void main(String[] args) throws Exception {
    var conf = new Configuration();
    var service = new NSConf("lake");
    for (int n = 1; n <= 2; n++) {
      service.addNN(new NNConf("nn" + n).setHttpPort(Integer.parseInt(args[n])));
    }
    var cluster =
        new MiniDFSCluster.Builder(conf, new File(args[0], "blocks"))
            .nnTopology(new MiniDFSNNTopology().addNameservice(service))
            .build();
    cluster.waitActive();
    cluster.transitionToActive(1);
    var root = new org.apache.hadoop.fs.Path("/");
    cluster.getFileSystem(1).setPermission(root, new FsPermission("755"));
    HATestUtil.setFailoverConfigurations(cluster, conf, "lake");
    writeTable(conf, List.of(args).subList(3, args.length));

    var draft = Path.of(args[0], "draft.xml");
    try (var out = Files.newOutputStream(draft)) {
      conf.writeXml(out);
    }
    Files.move(draft, draft.resolveSibling("hdfs-site.xml"));
    Thread.currentThread().join();
  }

  static void writeTable(Configuration conf, List<String> cities) throws Exception {
    var schema =
        new Schema(
            Types.NestedField.required(1, "id", Types.LongType.get()),
            Types.NestedField.required(2, "city", Types.StringType.get()));
    var spec = PartitionSpec.builderFor(schema).identity("city").build();
    var table = new HadoopTables(conf).create(schema, spec, "hdfs://lake/warehouse/db/visits");
    var files = OutputFileFactory.builderFor(table, 0, 0).format(FileFormat.PARQUET).build();
    var append = table.newAppend();
    long id = 0;
    for (var city : cities) {
      var name = java.net.URLDecoder.decode(city, "UTF-8");
      Record row = GenericRecord.create(schema).copy("id", ++id, "city", name);
      var partition = new PartitionKey(spec, schema);
      partition.partition(row);
      DataWriter<Record> writer =
          Parquet.writeData(files.newOutputFile(partition))
              .forTable(table)
              .withPartition(partition)
              .createWriterFunc(GenericParquetWriter::create)
              .build();
      try (writer) {
        writer.write(row);
      }
      append.appendFile(writer.toDataFile());
    }
    append.commit();
  }
}
