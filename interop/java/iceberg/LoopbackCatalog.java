// The reference server's classes are visible only in their own package.
package org.apache.iceberg.rest;

import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import org.apache.iceberg.CatalogUtil;
import org.apache.iceberg.catalog.Catalog;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;

/** Apache's reference REST catalog on loopback. RESTCatalogServer would listen on every address. */
public class LoopbackCatalog {
  /** Takes a port, then the catalog's properties as key=value. Ends when its input does. */
  public static void main(String[] args) throws Exception {
    Map<String, String> properties = new HashMap<>();
    for (int at = 1; at < args.length; at++) {
      String[] pair = args[at].split("=", 2);
      properties.put(pair[0], pair[1]);
    }
    Catalog catalog = CatalogUtil.buildIcebergCatalog("reference", properties, null);
    var adapter =
        new RESTServerCatalogAdapter(new RESTCatalogServer.CatalogContext(catalog, properties));
    var context = new ServletContextHandler(ServletContextHandler.NO_SESSIONS);
    context.addServlet(new ServletHolder(new RESTCatalogServlet(adapter)), "/*");
    var server = new Server(new InetSocketAddress("127.0.0.1", Integer.parseInt(args[0])));
    server.setHandler(context);
    server.start();
    System.in.readAllBytes();
    System.exit(0);
  }
}
