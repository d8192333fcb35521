// The condition of a filter, or of WHERE. ast.ts describes what the rules build.

WholeCondition = _ (WHERE _)? @Condition _ (";" _)?

Condition = operands:Conjunction|1.., _ OR _| { return operands.length > 1 ? { kind: "or", operands } : operands[0]; }

Conjunction = operands:Negation|1.., _ AND _| { return operands.length > 1 ? { kind: "and", operands } : operands[0]; }

Negation = Not _ operand:Negation { return { kind: "not", operand }; } / Test / "(" _ @Condition _ ")"

Not "<quiet>" = NOT / "!" !"="

Test = left:Operand test:(_ @TestOf)? {
  const { start, end } = range();
  const span = { start, end };
  return { kind: "truth", value: true, isNullSafe: false, ...test, left, span, text: options.written(span) };
}

TestOf
  = "<=>" _ right:Operand { return { kind: "compare", operator: "=", right, isNullSafe: true }; }
  / operator:Comparator _ right:Operand { return { kind: "compare", operator, right }; }
  / IS _ not:(NOT _)? test:IsTest { return { isNullSafe: true, ...test, isNegated: Boolean(not) !== Boolean(test.isNegated) }; }
  / not:(NOT _)? test:(Among / Between / Like) { return { ...test, isNegated: Boolean(not) }; }

Comparator "<comparison>" = ("<>" / "!=") { return "!="; } / "==" { return "="; } / "<=" / ">=" / "=" / "<" / ">"

IsTest
  = NULL { return { kind: "null" }; }
  / word:("TRUE"i / "FALSE"i) !WordPart { return { kind: "truth", value: word.toLowerCase() === "true" }; }
  / DISTINCT _ FROM _ right:Operand { return { kind: "compare", operator: "=", right, isNegated: true }; }

Among = IN _ "(" _ items:Operand|1.., Comma| _ ")" { return { kind: "in", items }; }

Between = BETWEEN _ low:Operand _ AND _ high:Operand { return { kind: "between", low, high }; }

Like = ignoresCase:(LIKE { return false; } / ILIKE { return true; }) _ pattern:String escape:(_ ESCAPE _ @String)? {
  return { kind: "like", pattern, ignoresCase, escape: escape ?? (options.dialect === "spark" ? "\\" : "") };
}

Operand = operand:(Constant / FunctionCall / Reference) {
  const { start, end } = range();
  return { ...operand, span: { start, end } };
}

// A bracket here opens a condition, and `now` may be a column.
Constant = !("(" / DEFAULT / "NOW"i !WordPart !(_ "(")) value:Value { return { kind: "constant", value }; }

FunctionCall "<quiet>" = !(NOT / IN) name:Word _ "(" Skipped* ")" { return { kind: "function", name }; }

Reference = !(AND / OR / NOT) name:Name steps:(_ "." _ @Name / _ "[" _ @Literal _ "]")* { return { kind: "column", name, steps }; }
