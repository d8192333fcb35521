import java.net.InetSocketAddress;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HiveMetaStore;
import org.apache.hadoop.hive.metastore.TUGIBasedProcessor;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.apache.hadoop.hive.metastore.security.HadoopThriftAuthBridge;
import org.apache.hadoop.hive.metastore.security.TUGIContainingTransport;
import org.apache.thrift.TProcessor;
import org.apache.thrift.server.TThreadPoolServer;
import org.apache.thrift.transport.TSaslServerTransport;
import org.apache.thrift.transport.TServerSocket;
import org.apache.thrift.transport.TTransportFactory;

/** A Hive Metastore on loopback, and a second port that demands SASL as one with Kerberos does. */
public class LoopbackMetastore {
  static void serve(String port, TProcessor processor, TTransportFactory transport)
      throws Exception {
    var socket = new TServerSocket(new InetSocketAddress("127.0.0.1", Integer.parseInt(port)));
    var options = new TThreadPoolServer.Args(socket).processor(processor);
    new Thread(new TThreadPoolServer(options.transportFactory(transport))::serve).start();
  }

  /** Takes the major version, the two ports, then settings as key=value. */
  public static void main(String[] args) throws Throwable {
    Configuration conf = MetastoreConf.newMetastoreConf();
    for (int at = 3; at < args.length; at++) {
      String[] pair = args[at].split("=", 2);
      conf.set(pair[0], pair[1]);
    }
    var sasl = new TSaslServerTransport.Factory("GSSAPI", "hive", "localhost", Map.of(), null);
    serve(args[2], new ThriftHiveMetastore.Processor<>(null), sasl);
    if (args[0].equals("4")) {
      HiveMetaStore.startMetaStore(
          Integer.parseInt(args[1]), HadoopThriftAuthBridge.getBridge(), conf);
      return;
    }
    // Version 3's own server listens on every address.
    var handler =
        HiveMetaStore.class.getDeclaredMethod(
            "newRetryingHMSHandler", String.class, Configuration.class, boolean.class);
    handler.setAccessible(true);
    var metastore = (ThriftHiveMetastore.Iface) handler.invoke(null, "loopback", conf, false);
    serve(args[1], new TUGIBasedProcessor<>(metastore), new TUGIContainingTransport.Factory());
  }
}
