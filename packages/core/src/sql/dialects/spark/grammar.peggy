// Spark SQL with Iceberg's extensions, and what Bergscope adds to it.

SparkStatement = SparkCreate / SparkAlter / Insert / Select / Call / CommentOn

// An export may start with this. Bergscope substitutes no variables.
SparkSetting = SET _ "spark.sql.variable.substitute"i _ "=" _ "false"i

// CREATE TABLE

SparkCreate = head:CreateHead _ "(" _ columns:FieldList _ ")" clauses:(_ @CreateClause)* {
  const partitioning = clauses.flatMap((clause) => clause.partitioning ?? []);
  const properties = clauses.flatMap((clause) => clause.properties ?? []);
  return { ...head, columns, ...merged(clauses), partitioning, properties };
}

CreateClause
  = USING _ provider:Name { return { provider }; }
  / PARTITIONED _ BY _ "(" _ partitioning:PartitionTerm|1.., Comma| _ ")" { return { partitioning }; }
  / COMMENT _ comment:String { return { comment }; }
  / CLUSTERED _ BY _ "(" _ path:Path _ ")" _ INTO _ width:Integer _ BUCKETS {
    return { partitioning: [{ transform: "bucket", width, path }] };
  }
  / (TBLPROPERTIES / OPTIONS) _ "(" _ properties:Property|1.., Comma| _ ")" { return { properties }; }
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

SparkAlter = ALTER _ TABLE _ table:Path _ actions:(Identifiers / TableAction / OtherAction / Add / Drop / Rename / Change / HiveChange) {
  return { kind: "alter", table, actions };
}

OtherAction = words:$OtherActionWords { return options.unsupported(`ALTER TABLE … ${words}`, location().start); }

OtherActionWords "<quiet>"
  = SET _ (LOCATION / "SERDE"i WordPart* / "FILEFORMAT"i) / RENAME _ TO / REPLACE _ ColumnWord
  / (ADD / DROP) _ (IF _ (NOT _)? EXISTS _)? PARTITION &(_ "(") / (ADD / DROP) _ CONSTRAINT
  / PARTITION / "RECOVER"i / "CLUSTER"i _ BY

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

Add = ADD _ ColumnWord _ ifAbsent:(IF _ NOT _ EXISTS _ { return options.beyond("syntax", range(), "ADD COLUMN IF NOT EXISTS"); })?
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
  if (actions.length > 1) options.beyond("several_actions", range());
  return actions.map((action) => ({ ...action, path }));
}

ColumnAction
  = (SET _ DATA _ { options.beyond("syntax", range(), "SET DATA TYPE"); })? TYPE _ type:Type { return { op: "widen", type }; }
  / COMMENT _ doc:(String / NULL { options.beyond("remove_comment", range()); return null; }) { return { op: "set-doc", doc }; }
  / where:Position { return { op: "move", ...where }; }
  / SET _ NOT _ NULL { return { op: "make-required" }; }
  / DROP _ NOT _ NULL { return { op: "make-optional" }; }
  / SET _ DEFAULT _ value:Value { return { op: "set-default", value }; }
  / DROP _ DEFAULT { return { op: "set-default", value: { kind: "null" } }; }

Identifiers = remove:(SET { return false; } / DROP { return true; }) _ IDENTIFIER _ FIELDS _
  paths:Path|1.., Comma| { return [{ op: "set-identifiers", paths, remove }]; }

ColumnWord = COLUMN / COLUMNS

// CALL

Call = CALL _ procedure:Path _ "(" _ args:Argument|.., Comma| _ ")" {
  if (/^(restore_schema|undrop_column)$/i.test(procedure.at(-1))) options.beyond("own_procedure", range(), procedure.at(-1));
  return { kind: "call", procedure, args };
}

Argument = name:(@Word _ "=>" _)? value:(@PlainArgument &(_ [,)]) / OtherArgument) { return { name, value }; }

PlainArgument = (TIMESTAMP _)? @String / @$("-"? Integer) "L"i?

OtherArgument "<quiet>" = (!"," Skipped)+ { return undefined; }

// Types

FieldList = Field|1.., Comma|

Field = name:Name _ (":" _)? type:Type parts:(_ @FieldOption)* { return { name, type, ...merged(parts) }; }

FieldOption
  = NOT _ NULL { return { required: true }; }
  / NULL { options.beyond("syntax", range(), "NULL"); return {}; }
  / COMMENT _ doc:String { return { doc }; }
  / DEFAULT _ value:Value { return { default: value }; }

SparkType
  = STRUCT _ "<" _ fields:Field|.., Comma| _ ">" { return { kind: "struct", fields }; }
  / ARRAY _ "<" _ element:Type required:NotNull _ ">" { return { kind: "list", element, required }; }
  / MAP _ "<" _ key:Type Comma value:Type required:NotNull _ ">" { return { kind: "map", key, value, required }; }
  / name:TypeName args:(_ "(" _ @TypeArguments ")" / _ "[" _ @$[0-9]+ _ "]")? (_ COLLATE _ "UTF8_BINARY"i)? {
    // Bergscope's additions that are no other type than one of Spark's.
    if (/^(timestamptz|varchar|char|character)$/i.test(name) && !args) options.beyond("syntax", range(), name);
    return { kind: "primitive", name, args: args?.trim() };
  }

TypeArguments = (_ [^(),; \t\r\n]* _)|1.., ","| { return options.written(range()); }

TypeName "<type>" = !(STRUCT / ARRAY / MAP / NOT / COMMENT) @Word
