// Flink SQL, as an Iceberg catalog takes it.

FlinkStatement = FlinkCreate / FlinkAlter / Insert / Select

// An export may start with these. They say how Bergscope runs a script anyway.
FlinkSetting = SET _ option:FlinkOption &{
  return ["execution.runtime-mode=batch", "table.dml-sync=true", "table.local-time-zone=UTC"].includes(option.join("="));
}

FlinkCreate = head:CreateHead _ "(" _ elements:FlinkElement|1.., Comma| _ ")" comment:(_ COMMENT _ @String)?
  (_ DISTRIBUTED { options.unsupported("CREATE TABLE … DISTRIBUTED", location().start); })?
  keys:(_ PARTITIONED _ BY _ @Names)? properties:(_ WITH _ @FlinkOptions)? {
  return {
    ...head,
    columns: elements.flatMap(({ field }) => field ?? []),
    primaryKeys: elements.flatMap(({ primaryKey }) => (primaryKey ? [primaryKey] : [])),
    comment: comment ?? undefined,
    partitioning: (keys ?? []).map((name) => ({ transform: "identity", path: [name] })),
    properties: properties ?? [],
  };
}

FlinkElement
  = (CONSTRAINT _ Name _)? PRIMARY _ KEY _ primaryKey:Names NotEnforced { return { primaryKey }; }
  / (WATERMARK _ FOR / (Word / Backticked) _ (AS / Type FlinkNotNull _ METADATA)) (!"," Skipped)* {
    options.beyond("computed", range());
    return {};
  }
  / path:FlinkPath _ type:Type required:FlinkNotNull isKey:(_ (CONSTRAINT _ Name _)? PRIMARY _ KEY NotEnforced)?
    doc:(_ COMMENT _ @String)? {
    return { field: { name: path[0], type, required, doc: doc ?? undefined }, primaryKey: isKey ? path : undefined };
  }

NotEnforced = _ NOT _ ENFORCED / (_ ENFORCED)? { options.beyond("enforced_key", range()); }

FlinkPath = !COLUMN path:Path {
  if (path.length > 1) options.beyond("nested", range());
  return path;
}

Names = "(" _ @Name|1.., Comma| _ ")"

FlinkOptions = "(" _ @FlinkOption|.., Comma| _ ")"

FlinkOption = key:String _ "=" _ value:String { return [key, value]; }

FlinkAlter = head:AlterHead _ actions:FlinkActions { return { ...head, actions }; }

FlinkActions
  = words:$(RENAME _ TO / (ADD / DROP) _ (IF _ (NOT _)? EXISTS _)? PARTITION / (ADD / MODIFY / DROP) _ "DISTRIBUTION"i !WordPart) {
    return options.unsupported(`ALTER TABLE … ${words}`, location().start);
  }
  / verb:(ADD { return "add"; } / MODIFY { return "modify"; }) _
    elements:("(" _ @PlacedElement|1.., Comma| _ ")" / PlacedElement|1|) {
    return [
      ...elements.flatMap(({ field, position }) => (field ? { op: verb, parent: [], field, position, ifAbsent: false } : [])),
      ...elements.flatMap(({ primaryKey }) => (primaryKey ? { op: "primary-key", verb, names: primaryKey } : [])),
    ];
  }
  / DROP _ (PRIMARY _ KEY / CONSTRAINT _ Name) { options.beyond("drop_primary_key", range()); return []; }
  / DROP _ WATERMARK { options.beyond("computed", range()); return []; }
  / DROP _ paths:("(" _ @FlinkPath|1.., Comma| _ ")" / FlinkPath|1|) {
    return paths.map((path) => ({ op: "drop", path, ifPresent: false }));
  }
  / RENAME _ path:FlinkPath _ TO _ name:Name { return [{ op: "rename", path, name }]; }
  / SET _ given:FlinkOptions {
    return Array.from(new Map(given), ([key, value]) => ({ op: "set-property", key, value }));
  }
  / RESET _ "(" _ keys:String|1.., Comma| _ ")" { return keys.map((key) => ({ op: "set-property", key, value: null })); }

PlacedElement = element:FlinkElement where:(_ @Position)? { return { ...element, ...where }; }

FlinkType = first:FlinkPlainType outer:(required:FlinkNotNull _ kind:(ARRAY { return "list"; } / MULTISET { return "multiset"; }) { return { kind, required }; })* {
  return outer.reduce((inner, { kind, required }) => collectionOf(kind, inner, required), first);
}

FlinkNotNull = _ NULL { return false; } / NotNull

FlinkPlainType
  = ROW _ fields:("<" _ @FlinkField|.., Comma| _ ">" / "(" _ @FlinkField|.., Comma| _ ")") { return { kind: "struct", fields }; }
  / kind:(ARRAY { return "list"; } / MULTISET { return "multiset"; }) _ "<" _ element:Type required:FlinkNotNull _ ">" {
    return collectionOf(kind, element, required);
  }
  / MAP _ "<" _ key:Type isKeyRequired:FlinkNotNull Comma value:Type required:FlinkNotNull _ ">" {
    return { kind: "map", key, value, required, isKeyRequired };
  }
  / name:StandardTypeName args:TypeSize? zone:(_ WITH _ LOCAL _ TIME _ ZONE { return "_ltz"; } / WithoutZone)? {
    return { kind: "primitive", dialect: "flink", name: name + (zone ?? ""), args: args ?? undefined };
  }

FlinkField = name:Name _ type:Type required:FlinkNotNull doc:(_ @String)? { return { name, type, required, doc: doc ?? undefined }; }

FlinkValue "<quiet>" = MAP _ "[" _ items:Value|1.., Comma| _ "]" { return { kind: "call", name: "map", items }; }
