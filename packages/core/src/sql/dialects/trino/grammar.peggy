// Trino SQL, as its Iceberg connector takes it.

TrinoStatement = TrinoCreate / TrinoAlter / TrinoComment / TrinoCall / Insert / Select

TrinoCreate = head:CreateHead _ "(" _ columns:TrinoElement|1.., Comma| _ ")"
  comment:(_ COMMENT _ @String)? given:(_ WITH _ "(" _ @TrinoProperty|1.., Comma| _ ")")? {
  return { ...head, columns, comment: comment ?? undefined, trinoProperties: given ?? [] };
}

TrinoElement
  = LIKE { return options.unsupported("CREATE TABLE … LIKE", location().start); }
  / name:Name _ rest:TrinoColumn { return { name, ...rest }; }

TrinoColumn = type:Type value:(_ DEFAULT _ @Value)? required:NotNull doc:(_ COMMENT _ @String)? {
  return { type, required, default: value ?? undefined, doc: doc ?? undefined };
}

TrinoProperty = key:Name _ "=" _ value:Value { return [key, value]; }

TrinoAlter = head:AlterHead _ action:TrinoAction { return { ...head, actions: [action] }; }

TrinoAction
  = ADD _ COLUMN _ ifAbsent:(IF _ NOT _ EXISTS _)? path:Path _ rest:TrinoColumn where:(_ @(Position / LAST { return {}; }))? {
    return { op: "add", parent: path.slice(0, -1), field: { name: path.at(-1), ...rest }, ifAbsent: Boolean(ifAbsent), ...where };
  }
  / DROP _ COLUMN _ ifPresent:(IF _ EXISTS _)? path:WrittenName|1.., _ "." _| {
    return { op: "drop", path: path.with(0, path[0].toLowerCase()), ifPresent: Boolean(ifPresent) };
  }
  / RENAME _ COLUMN _ ifPresent:(IF _ EXISTS _)? path:Path _ TO _ name:Name {
    return { op: "rename", path, name, ifPresent: Boolean(ifPresent) };
  }
  / ALTER _ COLUMN _ path:Path _ action:TrinoColumnAction { return { ...action, path }; }
  / SET _ PROPERTIES _ properties:TrinoProperty|1.., Comma| { return { op: "trino-properties", properties }; }
  / EXECUTE _ "rollback_to_snapshot"i _ "(" _ ("snapshot_id"i _ "=>" _)? snapshotId:SnapshotId _ ")" {
    return { op: "set-current-snapshot", snapshotId };
  }
  / words:$(EXECUTE _ Word / RENAME _ TO / SET _ "AUTHORIZATION"i) {
    return options.unsupported(`ALTER TABLE … ${words}`, location().start);
  }

TrinoColumnAction
  = SET _ DATA _ TYPE _ type:Type { return { op: "widen", type }; }
  / DROP _ NOT _ NULL { return { op: "make-optional" }; }
  / SET _ DEFAULT _ value:Value { return { op: "set-default", value }; }
  / DROP _ DEFAULT { return { op: "set-default", value: { kind: "null" } }; }

SnapshotId = $("-"? Integer)

TrinoCall = CALL _ catalog:(@Name _ "." _ &"system"i)? "system"i _ "." _ "rollback_to_snapshot"i
  _ "(" _ schema:String Comma name:String Comma snapshotId:SnapshotId _ ")" {
  const table = [catalog ?? [], schema, name].flat();
  return { kind: "alter", table, actions: [{ op: "set-current-snapshot", snapshotId }] };
}
  / CALL _ procedure:Path _ "(" { return options.unsupported(`CALL ${procedure.join(".")}`, location().start); }

TrinoComment
  = COMMENT _ ON _ TABLE _ table:Path value:IsComment {
    return { kind: "alter", table, actions: [{ op: "set-property", key: "comment", value }] };
  }
  / COMMENT _ ON _ COLUMN _ path:Name|2.., _ "." _| doc:IsComment {
    return { kind: "alter", table: path.slice(0, -1), actions: [{ op: "set-doc", path: path.slice(-1), doc }] };
  }

IsComment = _ IS _ @(String / NULL { return null; })

TrinoType = element:TrinoPlainType depth:(_ ARRAY)* {
  return depth.reduce((inner) => ({ kind: "list", element: inner, required: false }), element);
}

TrinoPlainType
  = ROW _ "(" _ fields:TrinoField|1.., Comma| _ ")" { return { kind: "struct", fields }; }
  / ARRAY _ element:("(" _ @Type _ ")" / "<" _ @Type _ ">") { return { kind: "list", element, required: false }; }
  / MAP _ parts:("(" _ @Type|2, Comma| _ ")" / "<" _ @Type|2, Comma| _ ">") {
    return { kind: "map", key: parts[0], value: parts[1], required: false };
  }
  / name:StandardTypeName args:TypeSize? zone:(_ WITH _ TIME _ ZONE { return " with time zone"; } / WithoutZone)? {
    return { kind: "primitive", dialect: "trino", name: name + (zone ?? ""), args: args ?? undefined };
  }

// Here alone, quotes keep a name's letter case.
TrinoField = name:(at:DoubleQuoted { return options.name(at); } / Name) _ type:Type { return { name, type }; }

StandardTypeName "<type>" = DOUBLE _ PRECISION { return "double"; } / !(ROW / ARRAY / MAP / NOT / COMMENT) word:Word { return word.toLowerCase(); }

WithoutZone = _ WITHOUT _ TIME _ ZONE { return ""; }

TrinoValue "<quiet>"
  = MAP _ "(" _ ")" { return { kind: "call", name: "map", items: [] }; }
  / MAP _ "(" _ keys:ArrayItems Comma values:ArrayItems _ ")" &{ return keys.length === values.length; } {
    return { kind: "call", name: "map", items: keys.flatMap((key, at) => [key, values[at]]) };
  }
  / ("DECIMAL"i / "UUID"i) _ text:String { return { kind: "text", text }; }
  / name:$("REAL"i / "DOUBLE"i / "BIGINT"i / "INTEGER"i) _ text:String {
    return { kind: "cast", value: { kind: "text", text }, type: { kind: "primitive", dialect: "trino", name: name.toLowerCase() } };
  }
