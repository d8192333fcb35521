import com.fasterxml.jackson.databind.ObjectMapper;
import io.trino.sql.SqlFormatter;
import io.trino.sql.parser.ParsingException;
import io.trino.sql.parser.SqlParser;
import java.util.Map;

/** Parses one statement a line with Trino's own parser, and prints it as Trino understood it. */
public class TrinoJudge {
  public static void main(String[] args) throws Exception {
    var json = new ObjectMapper();
    var parser = new SqlParser();
    for (String line; (line = IO.readln()) != null; ) {
      Map<String, String> reply;
      try {
        var statement = parser.createStatement(json.readTree(line).get("sql").asText());
        reply = Map.of("result", SqlFormatter.formatSql(statement));
      } catch (ParsingException error) {
        reply = Map.of("error", error.getMessage());
      }
      System.out.write(json.writeValueAsBytes(reply));
      System.out.println();
    }
  }
}
