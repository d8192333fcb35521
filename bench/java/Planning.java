import java.io.*;
import org.apache.iceberg.*;
import org.apache.iceberg.expressions.Expressions;

/** Answers each table folder on standard input with the number of files that may hold a session. */
class Planning {
  public static void main(String[] args) throws IOException {
    var folders = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    System.out.println("ready");
    for (String folder; (folder = folders.readLine()) != null; ) {
      var operations = new LocalTable(folder, folder);
      long files = 0;
      try (var tasks = operations.open().newScan().filter(Expressions.equal("session_id", args[0])).planFiles()) {
        for (var task : tasks) files++;
      }
      System.out.println(files);
    }
  }
}
