// What the dialects share; each adds its own grammar.peggy. ast.ts describes what the rules build. They
// see the script as parse.ts masks it: comments are spaces, and what quotes enclose is underscores.
{{
  const merged = (parts) => Object.assign({}, ...parts);

  // Iceberg stores a multiset as a map from each element to its count.
  const collectionOf = (kind, element, required) =>
    kind === "list"
      ? { kind, element, required }
      : { kind: "map", key: element, value: { kind: "primitive", name: "int" }, required: true };
}}

Script = _ (";" _)* statements:Spanned|.., (_ ";")+ _| (_ ";")* _ { return statements.flat(); }

Spanned
  = Setting &(_ (";" / !.)) { return []; }
  / statement:(Copy / Spark @SparkStatement / Trino @TrinoStatement / Flink @FlinkStatement / Unsupported) {
    return { ...statement, dialect: options.dialect, span: { start: range().start, end: range().end } };
  }

Spark = &{ return options.dialect === "spark"; }
Trino = &{ return options.dialect === "trino"; }
Flink = &{ return options.dialect === "flink"; }

Setting "<quiet>" = Spark SparkSetting / Flink FlinkSetting

// Statements that are named and not run

Unsupported = !Supported words:$(OtherVerb (_ OR _ Word)? (_ Word)?) { return options.unsupported(words, location().start); }

Supported = CREATE _ TABLE / ALTER _ TABLE / INSERT _ INTO / COMMENT _ ON _ (TABLE / Trino COLUMN) / Spark CALL / SELECT

OtherVerb "<quiet>" = word:Word &{ return options.isVerb(word); }

Copy "<quiet>"
  = CreateHead (!(AS / LIKE) Skipped)* word:$(AS / LIKE) { return options.unsupported(`CREATE TABLE … ${word}`, location().start); }
  / INSERT _ INTO _ (TABLE _)? Path (!(VALUES / Query) Skipped)* word:$Query { return options.unsupported(`INSERT … ${word}`, location().start); }

Query = SELECT / WITH / FROM / TABLE / REPLACE / PARTITION

// A word, a sign, or all that brackets enclose.
Skipped = WordPart+ / "(" Skipped* ")" / "[" Skipped* "]" / [^;()[\]]

// Parts of CREATE and ALTER

CreateHead = CREATE _ TABLE _ ifAbsent:(IF _ NOT _ EXISTS _)? table:Path {
  return { kind: "create", table, ifAbsent: Boolean(ifAbsent), partitioning: [], properties: [] };
}

AlterHead = ALTER _ TABLE _ (IF _ EXISTS _)? table:Path { return { kind: "alter", table }; }

Position
  = FIRST { return { position: "first" }; }
  / AFTER _ after:Name { return { position: { after } }; }

Type = Spark @SparkType / Trino @TrinoType / Flink @FlinkType

TypeSize = _ "(" _ sizes:Integer|1..2, Comma| _ ")" { return sizes.join(", "); }

NotNull = given:(_ NOT _ NULL)? { return Boolean(given); }

// INSERT and SELECT

Insert = INSERT _ INTO _ (TABLE _)? table:Path _ columns:("(" _ @Name|1.., Comma| _ ")" _)?
  VALUES _ rows:Row|1.., Comma| { return { kind: "insert", table, columns, rows }; }

Row = (!Spark ROW _)? "(" _ @Value|1.., Comma| _ ")" / value:Value { return [value]; }

Select = SELECT _ selected:Selected _ FROM _ table:Path travel:(_ (FOR _)? @Travel)?
  where:(_ WHERE _ @Condition)? limit:(_ LIMIT _ @Integer)? {
  return { kind: "select", table, ...selected, where: where ?? undefined, limit, ...travel };
}

Selected
  = CountAll { return { columns: null, counts: true }; }
  / columns:("*" { return null; } / (!FROM @Path)|1.., Comma|) { return { columns }; }

CountAll "<quiet>" = "COUNT"i _ "(" _ [*1] _ ")"

Travel
  = (VERSION / SYSTEM_VERSION) _ AS _ OF _ version:(String / $("-"? Integer)) { return { version }; }
  / (TIMESTAMP / SYSTEM_TIME) _ AS _ OF _ (TIMESTAMP _)? time:String { return { time }; }

// Values

Value
  = "(" _ items:Value|1.., Comma| _ ")" { return items.length > 1 ? { kind: "call", name: "struct", items } : items[0]; }
  / Cast _ "(" _ value:Value _ AS _ type:Type _ ")" { return { kind: "cast", value, type }; }
  / Trino @TrinoValue
  / Flink @FlinkValue
  / !Spark @StandardValue
  / Spark name:Constructor _ "(" _ items:Value|.., Comma| _ ")" { return { kind: "call", name: name.toLowerCase(), items }; }
  / Literal

StandardValue "<quiet>"
  = ROW _ "(" _ items:Value|1.., Comma| _ ")" { return { kind: "call", name: "struct", items }; }
  / items:ArrayItems { return { kind: "call", name: "array", items }; }

ArrayItems = ARRAY _ "[" _ @Value|.., Comma| _ "]"

Cast "<quiet>" = "CAST"i !WordPart

Constructor "<quiet>" = $(("ARRAY"i / "MAP"i / "NAMED_STRUCT"i / "STRUCT"i) !WordPart)

Literal "<value>"
  = NULL { return { kind: "null" }; }
  / DEFAULT { return { kind: "default" }; }
  / word:("TRUE"i / "FALSE"i) !WordPart { return { kind: "boolean", value: word.toLowerCase() === "true" }; }
  / sign:[+-]? _ digits:$Number suffix:("BD"i / [LSYDF]i)? !WordPart {
    const value = { kind: "number", text: (sign === "-" ? "-" : "") + digits };
    return /^f$/i.test(suffix) ? { kind: "cast", value, type: { kind: "primitive", name: "float" } } : value;
  }
  / "X"i hex:String { return { kind: "bytes", hex }; }
  / ("CURRENT_TIMESTAMP"i / "NOW"i) !WordPart (_ "(" _ ")")? { return { kind: "now" }; }
  / "CURRENT_DATE"i !WordPart (_ "(" _ ")")? { return { kind: "today" }; }
  / name:$("TIMESTAMP"i ("_NTZ"i / "_LTZ"i)? / "DATE"i / "TIME"i) _ text:String {
    return { kind: "typed", name: name.toLowerCase(), text };
  }
  / !Flink "DATE"i _ "(" _ text:String _ ")" { return { kind: "typed", name: "date", text }; }
  / text:String { return { kind: "text", text }; }

Number "<value>" = ([0-9]+ ("." [0-9]*)? / "." [0-9]+) ("e"i [+-]? [0-9]+)?

Integer "<number>" = digits:$[0-9]+ { return Number(digits); }

String "<string>"
  = Spark parts:(SingleQuoted / DoubleQuoted)|1.., _| { return parts.map(options.string).join(""); }
  / !Spark at:SingleQuoted { return options.string(at); }
  / !Spark "U&"i at:SingleQuoted { return options.unicodeString(at); }

SingleQuoted = "'" "_"* "'" { return range(); }
DoubleQuoted = '"' "_"* '"' { return range(); }
Backticked = "`" "_"* "`" { return range(); }

// Names and layout

Path = Name|1.., _ "." _|

// Trino folds every name to lower case, even a quoted one.
Name = name:WrittenName { return options.dialect === "trino" ? name.toLowerCase() : name; }

WrittenName "<name>"
  = word:Word {
    if (options.needsQuotes(word)) options.beyond("unquoted_name", range(), word);
    return word;
  }
  / !Trino at:Backticked { return options.name(at); }
  / !Flink at:DoubleQuoted {
    if (options.dialect === "spark") options.beyond("syntax", at, options.written(at));
    return options.name(at);
  }

Word "<name>" = !([0-9]+ !WordPart) @$WordPart+

WordPart = [A-Za-z0-9_\u0080-\uFFFF]

Comma = _ "," _

_ "<quiet>" = " "*
