// The Spark SQL that Bergscope reads. ast.ts describes what these rules build. They see the script
// as parse.ts masks it: comments are spaces, and what quotes enclose is underscores.
{{
  const merged = (parts) => Object.assign({}, ...parts);
}}

Script = _ (";" _)* statements:Spanned|.., (_ ";")+ _| (_ ";")* _ { return statements; }

Spanned = statement:(Create / Alter / Insert / Select / Call / CommentOn / Unsupported) {
  return { ...statement, span: { start: range().start, end: range().end } };
}

Unsupported = !(CREATE _ TABLE / ALTER _ TABLE / INSERT _ INTO) word:$(OtherVerb (_ Word)?) {
  return options.unsupported(word, location().start);
}

OtherVerb "<quiet>" = ("CREATE"i / "ALTER"i / "INSERT"i / "DROP"i / "DELETE"i / "UPDATE"i / "MERGE"i
  / "TRUNCATE"i / "REPLACE"i / "USE"i / "SHOW"i / "DESCRIBE"i / "DESC"i / "WITH"i / "SET"i) !WordPart

// CREATE TABLE

Create = CREATE _ TABLE _ ifAbsent:(IF _ NOT _ EXISTS _)? table:Path _ "(" _ columns:FieldList _ ")"
  clauses:(_ @CreateClause)* {
  const given = { table, columns, ifAbsent: Boolean(ifAbsent), ...merged(clauses) };
  return { kind: "create", partitioning: [], properties: [], ...given };
}

CreateClause
  = USING _ provider:Name { return { provider }; }
  / PARTITIONED _ BY _ "(" _ partitioning:PartitionTerm|1.., Comma| _ ")" { return { partitioning }; }
  / COMMENT _ comment:String { return { comment }; }
  / TBLPROPERTIES _ "(" _ properties:Property|1.., Comma| _ ")" { return { properties }; }
  / LOCATION _ location:String { return { location }; }

PartitionTerm = Transformed / column:Field { return { transform: "identity", path: [column.name], column }; } / Term

Term = Transformed / path:Path { return { transform: "identity", path }; }

Transformed
  = transform:Word _ "(" _ width:Integer Comma path:Path _ ")" { return { transform, width, path }; }
  / transform:Word _ "(" _ path:Path width:(Comma @Integer)? _ ")" {
    return { transform, width: width ?? undefined, path };
  }

Property = key:PropertyKey _ "="? _ value:(String / $Number / Word) { return [key, value]; }

PropertyKey = String / path:Path { return path.join("."); }

// ALTER TABLE

Alter = ALTER _ TABLE _ table:Path _ actions:(Identifiers / TableAction / OtherAction / Add / Drop / Rename / Change / HiveChange) {
  return { kind: "alter", table, actions };
}

OtherAction = words:$OtherActionWords { return options.unsupported(`ALTER TABLE … ${words}`, location().start); }

OtherActionWords "<quiet>" = SET _ LOCATION / RENAME _ TO / REPLACE _ ColumnWord

TableAction = action:(Partitioning / Ordering / SetRef / DropRef) { return [action]; } / Properties

Partitioning
  = ADD _ PARTITION _ FIELD _ term:Term name:Alias? { return { op: "add-partition-field", term, name }; }
  / DROP _ PARTITION _ FIELD _ term:Term { return { op: "drop-partition-field", term }; }
  / REPLACE _ PARTITION _ FIELD _ from:Term _ WITH _ term:Term name:Alias? {
    return { op: "replace-partition-field", from, term, name };
  }

Alias = _ AS _ @Name

Ordering = WRITE _ parts:(
  first:Distribution second:(_ @Order)? { return [second, first]; }
  / first:Order second:(_ @Distribution)? { return [first, second]; }
) { return { op: "set-sort-order", fields: [], ...merged(parts) }; }

Distribution = DISTRIBUTED _ BY _ PARTITION { return { distribution: "hash" }; }

Order
  = UNORDERED { return {}; }
  / local:(LOCALLY _)? ORDERED _ BY _ fields:("(" _ @SortField|1.., Comma| _ ")" / SortField|1.., Comma|) {
    return { fields, distribution: local ? undefined : "range" };
  }

SortField = term:Term given:(_ @(ASC { return "asc"; } / DESC { return "desc"; }))?
  nulls:(_ NULLS _ @(FIRST { return "nulls-first"; } / LAST { return "nulls-last"; }))? {
  const direction = given ?? "asc";
  return { ...term, direction, nullOrder: nulls ?? (direction === "asc" ? "nulls-first" : "nulls-last") };
}

Properties
  = SET _ TBLPROPERTIES _ "(" _ properties:Property|1.., Comma| _ ")" {
    const isRepeated = (key) => properties.filter(([other]) => other === key).length > 1;
    return properties.map(([key, value]) => ({ op: "set-property", key, value, isRepeated: isRepeated(key) }));
  }
  / UNSET _ TBLPROPERTIES _ (IF _ EXISTS _)? "(" _ keys:PropertyKey|1.., Comma| _ ")" {
    return keys.map((key) => ({ op: "set-property", key, value: null }));
  }

CommentOn = COMMENT _ ON _ TABLE _ table:Path _ IS _ value:(String / NULL { return ""; }) {
  return { kind: "alter", table, actions: [{ op: "set-property", key: "comment", value }] };
}

SetRef = head:RefHead _ name:Name settings:(_ @RefSetting)* { return { ...head, name, ...merged(settings) }; }

RefHead
  = CREATE _ OR _ REPLACE _ type:RefType { return { op: "replace-ref", type, orCreate: true }; }
  / REPLACE _ type:RefType { return { op: "replace-ref", type }; }
  / CREATE _ type:RefType guard:(_ IF _ NOT _ EXISTS)? { return { op: "create-ref", type, ...(guard && { ifAbsent: true }) }; }

RefType = BRANCH { return "branch"; } / TAG { return "tag"; }

RefSetting
  = AS _ OF _ VERSION _ snapshotId:$("-"? Integer) "L"i? { return { snapshotId }; }
  / RETAIN _ maxRefAgeMs:Duration { return { maxRefAgeMs }; }
  / WITH _ SNAPSHOT _ RETENTION parts:(_ @SnapshotRetention)|1..2| { return merged(parts); }

SnapshotRetention
  = minSnapshotsToKeep:Integer _ SNAPSHOTS { return { minSnapshotsToKeep }; }
  / maxSnapshotAgeMs:Duration { return { maxSnapshotAgeMs }; }

Duration = count:Integer _ minutes:(DAYS { return 1440; } / HOURS { return 60; } / MINUTES { return 1; }) {
  return count * minutes * 60000;
}

DropRef = DROP _ type:RefType _ guard:(IF _ EXISTS _)? name:Name {
  return { op: "drop-ref", type, name, ...(guard && { ifPresent: true }) };
}

Add = ADD _ ColumnWord _ ifAbsent:(IF _ NOT _ EXISTS _)?
  actions:("(" _ @AddedColumn|1.., Comma| _ ")" / AddedColumn|1.., Comma|) {
  return actions.map((action) => ({ ...action, ifAbsent: Boolean(ifAbsent) }));
}

AddedColumn = path:Path _ type:Type parts:(_ @(FieldOption / Position))* {
  const { position, ...rest } = merged(parts);
  return { op: "add", parent: path.slice(0, -1), field: { name: path.at(-1), type, ...rest }, position };
}

Drop = DROP _ ColumnWord _ ifPresent:(IF _ EXISTS _)?
  paths:("(" _ @Path|1.., Comma| _ ")" / Path|1.., Comma|) {
  return paths.map((path) => ({ op: "drop", path, ifPresent: Boolean(ifPresent) }));
}

Rename = RENAME _ COLUMN _ path:Path _ TO _ name:Name { return [{ op: "rename", path, name }]; }

Change = (ALTER / CHANGE) _ (COLUMN _)? columns:ChangedColumn|1.., Comma| { return columns.flat(); }

// Hive's form repeats the name. As in Spark, it cannot rename.
HiveChange = CHANGE _ (COLUMN _)? path:Path _ name:Name _ type:Type actions:(_ @ColumnAction)* {
  if (name.toLowerCase() !== path.at(-1).toLowerCase()) {
    options.unsupported(`CHANGE COLUMN ${path.at(-1)} ${name}`, location().start);
  }
  return [{ op: "widen", type }, ...actions].map((action) => ({ ...action, path }));
}

ChangedColumn = path:Path actions:(_ @ColumnAction)+ {
  return actions.map((action) => ({ ...action, path }));
}

ColumnAction
  = (SET _ DATA _)? TYPE _ type:Type { return { op: "widen", type }; }
  / COMMENT _ doc:(String / NULL { return null; }) { return { op: "set-doc", doc }; }
  / where:Position { return { op: "move", ...where }; }
  / SET _ NOT _ NULL { return { op: "make-required" }; }
  / DROP _ NOT _ NULL { return { op: "make-optional" }; }
  / SET _ DEFAULT _ value:Value { return { op: "set-default", value }; }
  / DROP _ DEFAULT { return { op: "set-default", value: { kind: "null" } }; }

Position
  = FIRST { return { position: "first" }; }
  / AFTER _ after:Name { return { position: { after } }; }

Identifiers = remove:(SET { return false; } / DROP { return true; }) _ IDENTIFIER _ FIELDS _
  paths:Path|1.., Comma| { return [{ op: "set-identifiers", paths, remove }]; }

ColumnWord = COLUMN / COLUMNS

// INSERT, SELECT and CALL

Insert = INSERT _ INTO _ (TABLE _)? table:Path _ columns:("(" _ @Name|1.., Comma| _ ")" _)?
  VALUES _ rows:Row|1.., Comma| { return { kind: "insert", table, columns, rows }; }

Row = "(" _ @Value|1.., Comma| _ ")" / value:Value { return [value]; }

Select = SELECT _ columns:("*" { return null; } / (!FROM @Path)|1.., Comma|) _ FROM _ table:Path
  travel:(_ (FOR _)? @Travel)? limit:(_ LIMIT _ @Integer)? {
  return { kind: "select", table, columns, limit, ...travel };
}

Travel
  = (VERSION / SYSTEM_VERSION) _ AS _ OF _ version:(String / $("-"? Integer)) { return { version }; }
  / (TIMESTAMP / SYSTEM_TIME) _ AS _ OF _ (TIMESTAMP _)? time:String { return { time }; }

Call = CALL _ procedure:Path _ "(" _ args:Argument|.., Comma| _ ")" { return { kind: "call", procedure, args }; }

Argument = name:(@Word _ "=>" _)? value:((TIMESTAMP _)? @String / $("-"? Integer)) "L"i? { return { name, value }; }

// Types

FieldList = Field|1.., Comma|

Field = name:Name _ (":" _)? type:Type parts:(_ @FieldOption)* { return { name, type, ...merged(parts) }; }

FieldOption
  = NOT _ NULL { return { required: true }; }
  / NULL { return {}; }
  / COMMENT _ doc:String { return { doc }; }
  / DEFAULT _ value:Value { return { default: value }; }

Type
  = STRUCT _ "<" _ fields:Field|.., Comma| _ ">" { return { kind: "struct", fields }; }
  / ARRAY _ "<" _ element:Type required:NotNull _ ">" { return { kind: "list", element, required }; }
  / MAP _ "<" _ key:Type Comma value:Type required:NotNull _ ">" { return { kind: "map", key, value, required }; }
  / name:TypeName args:(_ "(" _ @TypeArguments ")" / _ "[" _ @$[0-9]+ _ "]")? {
    return { kind: "primitive", name, args: args?.trim() };
  }

TypeArguments = (_ [^(),; \t\r\n]* _)|1.., ","| { return options.written(range()); }

NotNull = given:(_ NOT _ NULL)? { return Boolean(given); }

TypeName "<type>" = !(STRUCT / ARRAY / MAP / NOT / COMMENT) @Word

// Values

Value
  = "(" _ items:Value|1.., Comma| _ ")" { return items.length > 1 ? { kind: "call", name: "struct", items } : items[0]; }
  / Cast _ "(" _ value:Value _ AS _ type:Type _ ")" { return { kind: "cast", value, type }; }
  / name:Constructor _ "(" _ items:Value|.., Comma| _ ")" { return { kind: "call", name: name.toLowerCase(), items }; }
  / Literal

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
  / text:String { return { kind: "text", text }; }

Number "<value>" = ([0-9]+ ("." [0-9]*)? / "." [0-9]+) ("e"i [+-]? [0-9]+)?

Integer "<number>" = digits:$[0-9]+ { return Number(digits); }

String "<string>" = parts:Quoted|1.., _| { return parts.join(""); }

Quoted = ("'" "_"* "'" / '"' "_"* '"') { return options.string(range()); }

// Names and layout

Path = Name|1.., _ "." _|

Name "<name>"
  = Word
  / ("`" "_"* "`" / '"' "_"* '"') { return options.name(range()); }

Word "<name>" = !([0-9]+ !WordPart) @$WordPart+

WordPart = [A-Za-z0-9_\u0080-\uFFFF]

Comma = _ "," _

_ "<quiet>" = " "*

ADD "ADD" = "ADD"i !WordPart
AFTER "AFTER" = "AFTER"i !WordPart
ALTER "ALTER" = "ALTER"i !WordPart
ARRAY "ARRAY" = "ARRAY"i !WordPart
AS "AS" = "AS"i !WordPart
ASC "ASC" = "ASC"i !WordPart
BRANCH "BRANCH" = "BRANCH"i !WordPart
BY "BY" = "BY"i !WordPart
CALL "CALL" = "CALL"i !WordPart
CHANGE "CHANGE" = "CHANGE"i !WordPart
COLUMN "COLUMN" = "COLUMN"i !WordPart
COLUMNS "COLUMNS" = "COLUMNS"i !WordPart
COMMENT "COMMENT" = "COMMENT"i !WordPart
CREATE "CREATE" = "CREATE"i !WordPart
DATA "DATA" = "DATA"i !WordPart
DAYS "DAYS" = "DAYS"i !WordPart
DEFAULT "DEFAULT" = "DEFAULT"i !WordPart
DESC "DESC" = "DESC"i !WordPart
DISTRIBUTED "DISTRIBUTED" = "DISTRIBUTED"i !WordPart
DROP "DROP" = "DROP"i !WordPart
EXISTS "EXISTS" = "EXISTS"i !WordPart
FIELD "FIELD" = "FIELD"i !WordPart
FIELDS "FIELDS" = "FIELDS"i !WordPart
FIRST "FIRST" = "FIRST"i !WordPart
FOR "FOR" = "FOR"i !WordPart
FROM "FROM" = "FROM"i !WordPart
HOURS "HOURS" = "HOURS"i !WordPart
IDENTIFIER "IDENTIFIER" = "IDENTIFIER"i !WordPart
IF "IF" = "IF"i !WordPart
INSERT "INSERT" = "INSERT"i !WordPart
INTO "INTO" = "INTO"i !WordPart
IS "IS" = "IS"i !WordPart
LAST "LAST" = "LAST"i !WordPart
LIMIT "LIMIT" = "LIMIT"i !WordPart
LOCALLY "LOCALLY" = "LOCALLY"i !WordPart
LOCATION "LOCATION" = "LOCATION"i !WordPart
MAP "MAP" = "MAP"i !WordPart
MINUTES "MINUTES" = "MINUTES"i !WordPart
NOT "NOT" = "NOT"i !WordPart
NULL "NULL" = "NULL"i !WordPart
NULLS "NULLS" = "NULLS"i !WordPart
OF "OF" = "OF"i !WordPart
ON "ON" = "ON"i !WordPart
OR "OR" = "OR"i !WordPart
ORDERED "ORDERED" = "ORDERED"i !WordPart
PARTITION "PARTITION" = "PARTITION"i !WordPart
PARTITIONED "PARTITIONED" = "PARTITIONED"i !WordPart
RENAME "RENAME" = "RENAME"i !WordPart
REPLACE "REPLACE" = "REPLACE"i !WordPart
RETAIN "RETAIN" = "RETAIN"i !WordPart
RETENTION "RETENTION" = "RETENTION"i !WordPart
SELECT "SELECT" = "SELECT"i !WordPart
SET "SET" = "SET"i !WordPart
SNAPSHOT "SNAPSHOT" = "SNAPSHOT"i !WordPart
SNAPSHOTS "SNAPSHOTS" = "SNAPSHOTS"i !WordPart
STRUCT "STRUCT" = "STRUCT"i !WordPart
SYSTEM_TIME "SYSTEM_TIME" = "SYSTEM_TIME"i !WordPart
SYSTEM_VERSION "SYSTEM_VERSION" = "SYSTEM_VERSION"i !WordPart
TABLE "TABLE" = "TABLE"i !WordPart
TAG "TAG" = "TAG"i !WordPart
TBLPROPERTIES "TBLPROPERTIES" = "TBLPROPERTIES"i !WordPart
TIMESTAMP "TIMESTAMP" = "TIMESTAMP"i !WordPart
TO "TO" = "TO"i !WordPart
TYPE "TYPE" = "TYPE"i !WordPart
UNORDERED "UNORDERED" = "UNORDERED"i !WordPart
UNSET "UNSET" = "UNSET"i !WordPart
USING "USING" = "USING"i !WordPart
VALUES "VALUES" = "VALUES"i !WordPart
VERSION "VERSION" = "VERSION"i !WordPart
WITH "WITH" = "WITH"i !WordPart
WRITE "WRITE" = "WRITE"i !WordPart
