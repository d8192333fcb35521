// The statements that a review follows and Bergscope does not run. commands.ts describes what the
// rules build. Queries and expressions are only skipped, so nothing here can prove them valid.

Command = _ @KnownCommand _ / !(_ CommandStart) .* { return null; }

KnownCommand = Use / SetVariable / TableCommand / NamespaceCommand / CommonTables? @RowCommand

// What starts so is one of the commands, or bad syntax.
CommandStart
  = USE !(_ "MODULES"i) / DROP _ TABLE / UPDATE / MERGE / DELETE / INSERT / RenameHead
  / (CREATE (_ OR _ (REPLACE / ALTER))? / ALTER / DROP) !(_ (TABLE / OtherObject))

OtherObject = word:Word &{
  return /^(branch|catalog|connection|database|external|function|global|index|materialized|model|namespace|procedure|recursive|role|schema|streaming|temp|temporary|var|variable|view)$/i.test(word);
}

Use
  = (USE / Spark SET) _ CATALOG _ name:(Name / String) { return { kind: "use", catalog: name, path: [] }; }
  / USE _ word:(NamespaceWord _ &Name)? path:Path { return { kind: "use", path, isNamespace: Boolean(word) }; }

NamespaceWord "<quiet>" = ("NAMESPACE"i / "SCHEMA"i / "DATABASE"i) !WordPart

SetVariable = Spark SET _ name:$[A-Za-z0-9_.:-]+ _ "=" _ value:Rest {
  return { kind: "set", name, value: options.written(value).trim() };
}

Rest = Skipped* { return range(); }

// Tables and namespaces

TableCommand
  = DROP _ (Temporary _)? TABLE _ ifPresent:IfExists table:Path purge:(_ Spark PURGE)? {
    return { kind: "drop-table", table, ifPresent, purges: Boolean(purge) || options.dialect !== "spark" };
  }
  / head:RenameHead _ to:Path { return { kind: "rename-table", ...head, to }; }
  / verb:CreateVerb _ foreign:(Temporary _)? TABLE _ ifAbsent:(IF _ NOT _ EXISTS _)? table:Path
    (!(AS / LIKE) Skipped)* source:((AS / LIKE) Rest)? {
    return { kind: "create-table", ...verb, table, ifAbsent: Boolean(ifAbsent), isDeclared: !foreign && !source, isFilled: Boolean(source) };
  }

RenameHead = ALTER _ TABLE _ ifPresent:(!Spark @IfExists)? table:Path _ RENAME _ TO { return { table, ifPresent: Boolean(ifPresent) }; }

CreateVerb
  = CREATE _ OR _ REPLACE { return { verb: "create or replace", verbEnd: range().end }; }
  / CREATE { return { verb: "create", verbEnd: range().end }; }
  / !Trino REPLACE { return { verb: "replace", verbEnd: range().end }; }

Temporary "<quiet>" = ("TEMPORARY"i / "EXTERNAL"i) !WordPart

IfExists = given:(IF _ EXISTS _)? { return Boolean(given); }

NamespaceCommand
  = CREATE _ NamespaceWord _ (IF _ NOT _ EXISTS _)? path:Path Rest { return { kind: "create-namespace", path }; }
  / DROP _ NamespaceWord _ IfExists path:Path _ CASCADE { return { kind: "drop-namespace", path }; }

// Rows

CommonTables = WITH (!(INSERT / MERGE / UPDATE / DELETE) Skipped)*

RowCommand
  = UPDATE _ target:Target _ SET _ assignments:Assignments rest:Rest {
    return { kind: "write", ...target, assignments, isPartial: rest.end > rest.start };
  }
  / MERGE _ (WITH _ Word _ Word _)? INTO _ target:Target _ USING (!MergeWhen Skipped)* clauses:MergeClause+ {
    return { kind: "write", ...target, assignments: clauses.flat(), isPartial: true, hasSource: true };
  }
  / INSERT _ overwrites:(INTO { return false; } / OVERWRITE { return true; }) _ (TABLE _)? !Directory target:TargetName _
    partition:(PARTITION _ Skipped _)? columns:(@Names _)? &Skipped Rest {
    return { kind: "write", ...target, assignments: [], isPartial: Boolean(partition), inserts: { overwrites, columns } };
  }
  / (DELETE _ FROM / TRUNCATE _ TABLE) _ target:TargetName Rest { return { kind: "write", ...target, assignments: [], isPartial: true }; }
  / INSERT _ OVERWRITE _ Directory Rest { return null; }

Directory "<quiet>" = (LOCAL _)? "DIRECTORY"i !WordPart

TargetName = table:Path branch:(_ "@" _ @Name)? { return { table, branch: branch ?? undefined }; }

Target = target:TargetName alias:(_ (AS _)? !(SET / USING / WITH) @Name)? (_ WITH _ Skipped)? { return { ...target, alias: alias ?? undefined }; }

MergeWhen = WHEN _ (NOT _)? MATCHED

MergeClause = MergeWhen (!(THEN _ (UPDATE / INSERT / DELETE)) Skipped)* THEN _
  assignments:(UPDATE _ SET _ @("*" { return [{ path: null, value: range() }]; } / Assignments) / (INSERT / DELETE) { return []; })
  (!MergeWhen Skipped)* { return assignments; }

Assignments = Assignment|1.., Comma|

Assignment = path:Path _ "=" _ value:Expression { return { path, value }; }

Expression "<value>" = (!("," / WHERE / MergeWhen) Skipped)+ { return range(); }
