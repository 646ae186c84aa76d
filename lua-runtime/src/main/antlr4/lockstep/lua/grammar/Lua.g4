// Lua 5.3. The rules build the syntax tree as they go, so that a script of several megabytes needs
// no parse tree beside it.
//
// The next token settles every choice but the three that Prediction makes. An empty alternative
// stands where `?` would do, so that a stray token is an "unexpected symbol", as it is in Lua.
grammar Lua;

options { superClass = TreeBuilder; }

@parser::header {
import lockstep.lua.syntax.*;
import lockstep.lua.syntax.Expression.*;
import lockstep.lua.syntax.Statement.*;
}

chunk returns [List<Statement> tree]
  : block EOF {$tree = $block.tree;}
  ;

block returns [List<Statement> tree = new ArrayList<>()]
  : (';' | {descend();} statement {ascend(); $tree.add($statement.tree);})*
    (returnStatement {$tree.add($returnStatement.tree);} | )
  ;

statement returns [Statement tree]
  : callOrAssignment {$tree = $callOrAssignment.tree;}
  | localStatement {$tree = $localStatement.tree;}
  | ifStatement {$tree = $ifStatement.tree;}
  | forStatement {$tree = $forStatement.tree;}
  | functionStatement {$tree = $functionStatement.tree;}
  | 'do' block 'end' {$tree = new Do($block.tree, last());}
  | 'while' expression 'do' block 'end' {$tree = new While($expression.tree, $block.tree, last());}
  | 'repeat' block 'until' expression {$tree = new Repeat($block.tree, $expression.tree);}
  | 'break' {$tree = new Break(at($start));}
  | 'goto' NAME {$tree = new Goto(string($NAME), at($start));}
  | '::' NAME '::' {$tree = new Label(string($NAME), at($start));}
  ;

callOrAssignment returns [Statement tree] locals [List<Expression> targets]
  : first=suffixed
    ( {$targets = new ArrayList<>(1); addTarget($targets, $first.tree);}
      (',' next=suffixed {addTarget($targets, $next.tree);})*
      '=' expressions {$tree = assignment($targets, $expressions.tree);}
    )?
    {if ($tree == null) $tree = callStatement($first.tree);}
  ;

localStatement returns [Statement tree] locals [List<Expression> values = List.of()]
  : 'local'
    ( keyword='function' NAME functionBody[$keyword]
      {$tree = localFunction(name($NAME), $functionBody.tree);}
    | names ('=' expressions {$values = $expressions.tree;})? {$tree = local($names.tree, $values);}
    )
  ;

ifStatement returns [Statement tree]
    locals [List<Clause> clauses = new ArrayList<>(1), List<Statement> otherwise = List.of()]
  : 'if' clause {$clauses.add($clause.tree);}
    ('elseif' clause {$clauses.add($clause.tree);})*
    ('else' block {$otherwise = $block.tree;})?
    'end' {$tree = new If($clauses, $otherwise, last());}
  ;

clause returns [Clause tree]
  : expression 'then' block {$tree = new Clause($expression.tree, $block.tree, last());}
  ;

forStatement returns [Statement tree]
    locals [List<Name> variables = new ArrayList<>(2), Expression step]
  : 'for' NAME {$variables.add(name($NAME));}
    ( '=' first=expression ',' limit=expression (',' by=expression {$step = $by.tree;})?
      'do' block 'end'
      {$tree = new NumericFor(
          $variables.get(0), $first.tree, $limit.tree, $step, $block.tree, at($start));}
    | (',' NAME {$variables.add(name($NAME));})* 'in' expressions 'do' block 'end'
      {$tree = new GenericFor($variables, $expressions.tree, $block.tree, at($expressions.start));}
    )
  ;

functionStatement returns [Statement tree] locals [Expression owner]
  : keyword='function' NAME {$owner = name($NAME);}
    ('.' NAME {$owner = member($owner, $NAME);})*
    (':' method=NAME)?
    functionBody[$keyword] {$tree = functionStatement($owner, $method, $functionBody.tree);}
  ;

returnStatement returns [Statement tree] locals [List<Expression> values = List.of()]
  : 'return' (expressions {$values = $expressions.tree;} | ) ';'?
    {$tree = new Return($values, last());}
  ;

functionBody [Token keyword] returns [Function tree]
    locals [List<Name> parameters = new ArrayList<>(), boolean vararg]
  : '(' (parameter (',' parameter)* | ) ')' block 'end'
    {$tree = new Function("", $parameters, $vararg, $block.tree, at($keyword), last());}
  ;

parameter
  : NAME {$functionBody::parameters.add(name($NAME));}
  | '...' {$functionBody::vararg = true; requireLastParameter();}
  ;

names returns [List<Name> tree = new ArrayList<>(1)]
  : NAME {addLocal($tree, $NAME);} (',' NAME {addLocal($tree, $NAME);})*
  ;

expressions returns [List<Expression> tree = new ArrayList<>(2)]
  : expression {$tree.add($expression.tree);} (',' expression {$tree.add($expression.tree);})*
  ;

// A flat list of operands and operators. Precedence gives it its shape.
expression returns [Expression tree]
  : {openExpression();} operand {$tree = $operand.tree;}
    ( operator=( 'or' | 'and' | '<' | '>' | '<=' | '>=' | '~=' | '==' | '|' | '~' | '&'
               | '<<' | '>>' | '..' | '+' | '-' | '*' | '/' | '//' | '%' | '^' )
      {infix($tree, $operator);} operand {$tree = $operand.tree;}
    )*
    {$tree = closeExpression($tree);}
  ;

operand returns [Expression tree]
  : (operator=('not' | '-' | '#' | '~') {prefix($operator);})*
    ( suffixed {$tree = $suffixed.tree;}
    | constant=('nil' | 'true' | 'false' | NUMERAL | STRING) {$tree = literal($constant);}
    | '...' {$tree = new Vararg(last());}
    | table {$tree = $table.tree;}
    | keyword='function' functionBody[$keyword] {$tree = $functionBody.tree;}
    )
  ;

suffixed returns [Expression tree]
  : (NAME {$tree = name($NAME);} | '(' expression ')' {$tree = parenthesized($expression.tree);})
    ( '.' NAME {$tree = member($tree, $NAME);}
    | '[' expression ']' {$tree = new Index($tree, $expression.tree, last());}
    | ':' NAME arguments {$tree = new Call($tree, literal($NAME), $arguments.tree, at($start));}
    | arguments {$tree = new Call($tree, null, $arguments.tree, at($start));}
    )*
  ;

arguments returns [List<Expression> tree = List.of()]
  : '(' (expressions {$tree = $expressions.tree;} | ) ')'
  | table {$tree = List.of($table.tree);}
  | STRING {$tree = List.of(literal($STRING));}
  ;

table returns [Expression tree] locals [List<Field> fields = new ArrayList<>()]
  : '{'
    (field {$fields.add($field.tree);} ((',' | ';') field {$fields.add($field.tree);})* (',' | ';')? | )
    '}' {$tree = new Constructor($fields, at($start));}
  ;

field returns [Field tree]
  : '[' key=expression ']' '=' value=expression {$tree = keyed($key.tree, $value.tree);}
  | NAME '=' value=expression {$tree = keyed(literal($NAME), $value.tree);}
  | value=expression {$tree = new Field(null, $value.tree);}
  ;

END: 'end';
FALSE: 'false';
NIL: 'nil';
TRUE: 'true';
UNTIL: 'until';

ASSIGN: '=';
COLON: ':';
COMMA: ',';
DOT: '.';
SEMICOLON: ';';
OPEN_PAREN: '(';
CLOSE_PAREN: ')';
OPEN_BRACKET: '[';
OPEN_BRACE: '{';
CLOSE_BRACE: '}';

NAME: [a-zA-Z_] [a-zA-Z_0-9]*;

// Numerals and strings are matched loosely, so that Scanner can say what is wrong with a bad one.
NUMERAL
  : '0' [xX] ([0-9a-fA-F.] | [pP] [+-]?)*
  | '.'? [0-9] ([0-9a-fA-F.] | [eE] [+-])*
  ;
STRING
  : '"' (~["\\\r\n] | ESCAPE)* '"'?
  | '\'' (~['\\\r\n] | ESCAPE)* '\''?
  ;
fragment ESCAPE: '\\' ('z' BLANK* | '\r\n' | '\n\r' | .);

// Only the opening of a long bracket is matched. Scanner finds the closing one of the same level.
LONG_STRING: '[' '='* '[';
LONG_COMMENT: '--[' '='* '[';
BAD_LONG_STRING: '[' '='+;
COMMENT: '--' (~[[\r\n] ~[\r\n]* | '[' '='* (~[[=\r\n] ~[\r\n]*)?)?;

SPACE: BLANK+ -> skip;
fragment BLANK: [ \t\r\n\f\u000B];

STRAY: .;
